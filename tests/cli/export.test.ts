import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { save } from '../../src/cli/save';
import { FORMATS, planExport } from '../../src/formats';
import { openTrace } from '../../src/subjects/opening';
import { readTemplate } from '../../src/hanoi/template';
import { Recorder } from '../../src/trace/recorder';
import { naiveSteps } from '../support/oracles';
import { repetitive } from '../formats/mutants';
import { complaintOf, IMPERA, impera, outputOf, start, temporaryFolder } from './command';

const read = (file: string) => fs.readFileSync(file, 'utf8');
const CSV = ['export', '3', '--format', 'csv'];

function oldFile(name = 'old.csv') {
  const folder = temporaryFolder();
  const file = join(folder, name);
  fs.writeFileSync(file, 'old');
  return { folder, file };
}

test.each(Object.keys(FORMATS))('%s is the same in a file as on standard output', (format) => {
  const { folder, file } = oldFile();
  expect(outputOf('export', '2', '--format', format, '-o', file)).toBe('');
  expect(read(file)).toBe(outputOf('export', '2', '--format', format));
  expect(fs.readdirSync(folder)).toEqual(['old.csv']);
});

test('the format comes from the ending, and --call picks a frame', () => {
  const file = join(temporaryFolder(), 'steps.jsonl');
  outputOf('export', '3', '--call', '4', '-o', file);
  const steps = read(file).trimEnd().split('\n');
  expect(steps.map((line) => JSON.parse(line))).toMatchObject(
    naiveSteps('classic', 3)
      .map(({ kind, stack }, index) => ({ step: String(index + 1), kind, depth: stack.length }))
      .slice(3, 3 + naiveSteps('classic', 2).length),
  );
});

describe('an option that does not apply', () => {
  test.each([
    ['csv', '--blank', '--blank is ignored for csv; it applies to slides.'],
    ['text', '--step 5', '--step is ignored for text; it applies to svg, html.'],
    [
      'svg --view stack',
      '--levels 2',
      '--levels is ignored for --view stack; it applies to --view tree.',
    ],
    [
      'json',
      '--view stack --per step',
      '--view is ignored for json; it applies to svg. --per is ignored for json; it applies to slides.',
    ],
  ])('is named in one line, and changes nothing else: %s %s', (format, option, note) => {
    const command = ['export', '3', '--format', ...format.split(' ')];
    expect(impera(...command, ...option.split(' '))).toEqual({
      status: 0,
      stdout: outputOf(...command),
      stderr: `impera: ${note}\n`,
    });
  });

  test('is no second line beside a refusal', () => {
    expect(complaintOf('export', '64', '--format', 'csv', '--blank')).toContain('--levels');
  });
});

describe('a saved trace', () => {
  test('stands for its run, and takes no solver options', () => {
    const file = join(temporaryFolder(), 'run.impera.json');
    const run = ['4', '--variant', 'zero', '--pegs', '가,나,다'];
    outputOf('export', ...run, '-o', file);
    expect(outputOf('moves', file)).toBe(outputOf('moves', ...run));
    expect(outputOf('at', file, '--step', '50')).toBe(outputOf('at', ...run, '--step', '50'));
    expect(complaintOf('moves', file, '--to', '나')).toContain('--to');
  });

  test('of a program without moves has a stack and no towers', () => {
    const recorder = new Recorder({ share: false });
    recorder.call('fib', { n: 1 }, 1, () => 1);
    const source = { kind: 'program', language: 'python', code: 'fib(1)', input: '' } as const;
    const run = openTrace({ source, root: recorder.finish(), ending: { reason: 'finished' } });
    const plan = planExport(run, 'trace', {}, { language: 'en', moveWording: readTemplate('') });
    const { file } = oldFile('fib.impera.json');
    fs.writeFileSync(file, [...plan.chunks()].join(''));
    expect(JSON.parse(outputOf('at', file, '--step', '1', '--json'))).toEqual({
      step: '1',
      move: '0',
      towers: null,
      stack: [{ function: 'fib', args: { n: 1 }, locals: { n: 1 } }],
      globals: {},
      objects: {},
    });
    expect(complaintOf('moves', file)).toContain('not a list of moves');
  });

  test('that prints one long text over and over is refused in a line', () => {
    const { file } = oldFile('repeated.impera.json');
    fs.writeFileSync(file, repetitive({ step: ['x'.repeat(100_000), 0, 0], times: 20_000 }));
    expect(complaintOf('check', file)).toContain('than Impera ever records');
  });

  test('is refused if it is foreign, too large or a folder', () => {
    const { folder, file } = oldFile();
    expect(complaintOf('moves', file)).toMatch(/JSON|trace/);
    fs.truncateSync(file, 300e6);
    expect(complaintOf('moves', file)).toContain('256');
    expect(complaintOf('moves', folder)).toContain('Cannot read');
  });
});

describe('-o', () => {
  test('leaves the old file after a refusal or a failure', async () => {
    const { folder, file } = oldFile();
    complaintOf('export', '64', '-o', file);
    function* failing() {
      yield 'half';
      throw new Error('midway');
    }
    await expect(save(file, failing())).rejects.toThrow('midway');
    expect([fs.readdirSync(folder), read(file)]).toEqual([['old.csv'], 'old']);
  });

  test('names a place that cannot be written', () => {
    const folder = temporaryFolder();
    expect(complaintOf(...CSV, '-o', join(folder, 'no', 'a.csv'))).toContain('Cannot write');
    expect(complaintOf(...CSV, '-o', folder)).toContain('is a folder');
  });
});

describe.skipIf(process.platform === 'win32')('-o on Unix', () => {
  test.each(['SIGINT', 'SIGTERM'] as const)('%s leaves only the old file', async (signal) => {
    const { folder, file } = oldFile('old.jsonl');
    const { child, ended } = start('export', '20', '-o', file);
    const isWriting = () => fs.readdirSync(folder).length === 2;
    await vi.waitUntil(isWriting, { timeout: 60_000, interval: 2 });
    child.kill(signal);
    expect(await ended).toEqual({ status: null, signal, stderr: '' });
    expect([fs.readdirSync(folder), read(file)]).toEqual([['old.jsonl'], 'old']);
  });

  test.each(['old.csv', 'new.csv'])('writes through a link to %s', (name) => {
    const { folder } = oldFile();
    const link = join(folder, 'link.csv');
    fs.symlinkSync(name, link);
    outputOf(...CSV, '-o', link);
    expect(fs.readlinkSync(link)).toBe(name);
    expect(read(join(folder, name))).toBe(outputOf(...CSV));
  });

  test('keeps the old file’s permissions', () => {
    const { file } = oldFile();
    fs.chmodSync(file, 0o600);
    outputOf(...CSV, '-o', file);
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  });

  test('writes to a device without replacing it', () => {
    expect(outputOf(...CSV, '-o', '/dev/null')).toBe('');
    expect(fs.statSync('/dev/null').isCharacterDevice()).toBe(true);
  });

  test('/dev/stdout adds to a file that is being appended to', () => {
    const { file } = oldFile();
    spawnSync(process.execPath, [IMPERA, ...CSV, '-o', '/dev/stdout'], {
      stdio: ['ignore', fs.openSync(file, 'a'), 'inherit'],
    });
    expect(read(file)).toBe(`old${outputOf(...CSV)}`);
  });
});

describe('a lesson', () => {
  const LESSON = 'docs/quicksort.lesson.json';

  test('gives slides with a page a stop, and a player that holds it', () => {
    const { stops } = JSON.parse(read(LESSON));
    const slides = outputOf('export', LESSON, '--format', 'slides', '--lang', 'ko');
    expect(slides.match(/<section/g)).toHaveLength(stops.length);
    expect(slides).toContain('<html lang="ko">');
    const [, cargo] = outputOf('export', LESSON, '--format', 'html').match(
      /<script id="impera-cargo"[^>]*>(.*)<\/script>/,
    );
    expect(JSON.parse(JSON.parse(cargo).lesson).stops).toEqual(stops);
  });

  test('is refused for other formats, as are the formats that need a browser', () => {
    expect(complaintOf('export', LESSON, '--format', 'csv')).toMatch(/--format html or/);
    expect(complaintOf('export', '3', '--format', 'gif')).toMatch(/needs a browser/);
  });
});
