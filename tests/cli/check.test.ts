import { spawnSync } from 'node:child_process';
import { copyFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import expected from '../fixtures/move-lists/expected.json';
import { complaintOf, impera, IMPERA, outputOf, temporaryFolder } from './command';

const sample = (name: string) => `tests/fixtures/move-lists/${name}`;
const TASK = ['--disks', '3', '--from', 'A', '--to', 'C'];

test.each([
  ['powershell-redirect.txt', 0],
  ['legal-but-long.txt', 0],
  ['wrong-second-call.txt', 1],
  ['wrong-silent-base.txt', 1],
])('%s gives its result and exit status %i', (name, status) => {
  const { args, result } = expected[name];
  expect(impera('check', sample(name), '--json', ...args)).toEqual({
    status,
    stdout: `${JSON.stringify(result)}\n`,
    stderr: '',
  });
});

test('says how the text was read, and on which line it goes wrong', () => {
  expect(outputOf('check', sample('heading-like-a-move.txt'))).toMatch(
    /^3 disks, from A to B\.\n.*von \{from\} nach \{to\}.*\n1 line ignored.*Ziel.*\nThe shortest/,
  );
  expect(impera('check', sample('wrong-missing-peg.txt'), ...TASK).stdout).toContain(
    'Line 3: Move 3 (C→?) is illegal.',
  );
  expect(outputOf('check', sample('sentence.txt'), '--lang', 'ro')).toContain('3 discuri');
});

test('a bad file does not stop the others, and the worst status wins', () => {
  const files = [sample('wrong-second-call.txt'), 'absent.txt', sample('sentence.txt')];
  const { status, stdout, stderr } = impera('check', ...files, '--json', ...TASK);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { file: files[0], verdict: 'illegal' },
    { file: files[2], verdict: 'optimal' },
  ]);
  expect(stderr).toContain('absent.txt');
  expect(status).toBe(2);
});

test('a guess that decides the verdict is refused, and any other is told', () => {
  expect(complaintOf('check', sample('stops-early.txt'))).toMatch(/how many disks.*--disks/);
  const { status, stderr } = impera('check', sample('wrong-second-call.txt'), '--json');
  expect(status).toBe(1);
  expect(stderr).toMatch(/guess.*--to/);
});

test('reads standard input', () => {
  const { stdout } = spawnSync(process.execPath, [IMPERA, 'check', '-', '--json'], {
    input: outputOf('moves', '5', '--lang', 'ko'),
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'optimal', disks: 5, moves: 31 });
});

test('judges a saved trace, which options cannot change', () => {
  const file = join(temporaryFolder(), 'legend.impera.json');
  outputOf('export', '64', '-o', file);
  expect(JSON.parse(outputOf('check', file, '--json', '--to', 'C')).moves).toBe(
    '18446744073709551615',
  );
  expect(complaintOf('check', file, '--disks', '3')).toContain('--disks 64');
});

test('refuses an unknown peg, a text without moves and a file past the limit', () => {
  const file = join(temporaryFolder(), 'list.txt');
  expect(complaintOf('check', sample('sentence.txt'), '--to', 'D')).toContain('“D”');
  writeFileSync(file, 'Segmentation fault\n');
  expect(complaintOf('check', file)).toContain('No Hanoi moves');
  truncateSync(file, 300_000_000);
  expect(complaintOf('check', file)).toContain('256 MB');
});

test.each([
  ['Move disk {disk} from {to} to {from}', /target before the source.*from C to A.*from A to C/],
  ['Move disk 1 from {from} to {to}', /1 never changes.*disk numbers were not checked/],
])('the reading of “%s” is never silent', (template, warning) => {
  const file = join(temporaryFolder(), 'list.txt');
  writeFileSync(file, outputOf('moves', '3', '--template', template));
  expect(outputOf('check', file, ...TASK)).toMatch(warning);
  const { stdout, stderr } = impera('check', file, ...TASK, '--json');
  expect(JSON.parse(stdout).verdict).toBe('optimal');
  expect(stderr).toMatch(warning);
});

test('two wordings are spelt out, and --template picks one', () => {
  const file = join(temporaryFolder(), 'list.txt');
  const template = 'To {to} from {from}';
  writeFileSync(
    file,
    outputOf('moves', '3', '--variant', 'swapped-second', '--template', template),
  );
  expect(complaintOf('check', file, ...TASK)).toContain(`--template "${template}"`);
  const { stdout, stderr } = impera('check', file, ...TASK, '--template', template, '--json');
  expect([JSON.parse(stdout).firstIllegal, stderr]).toEqual([5, '']);
  expect(complaintOf('check', file, file, '--template', '{from}')).toContain('must hold {to}');
});

test('expands patterns, in which only * and ? are special', () => {
  const folder = temporaryFolder();
  const files = ['[late] (2).txt', '[late] (10).txt'].map((name) => join(folder, name));
  for (const file of files) copyFileSync(sample('sentence.txt'), file);
  const checked = (pattern: string) =>
    outputOf('check', pattern, '--json')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).file);
  expect(checked(files[0])).toEqual([undefined]);
  expect(checked(`${folder}\\[late] (*).txt`)).toEqual(files);
  expect(checked('tests/*/move-lists/sentenc?.txt')).toEqual([sample('sentence.txt')]);
  expect(complaintOf('check', join(folder, '*.out'))).toMatch(/No file matches.*\*\.out/);
});

test('refuses source code, and a saved trace inside other text', () => {
  const file = join(temporaryFolder(), 'list.txt');
  writeFileSync(file, outputOf('listing', '--code', 'python'));
  expect(complaintOf('check', file)).toContain('impera trace');
  const saved = outputOf('export', '3', '--format', 'trace');
  for (const text of [`// mine\n${saved}`, `\`\`\`json\n${saved}\n\`\`\`\n`]) {
    writeFileSync(file, text);
    expect(complaintOf('check', file)).toContain('saved trace');
  }
});
