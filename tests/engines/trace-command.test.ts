import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { classFileName, shellWord, traceCommand } from '../../src/engines/trace-command';

test.each([
  ['class Node {}\npublic final class Walk { public class Inner {} }', 'Walk.java'],
  ['class Node {}\nclass Run { class Inner {} static void main(String[] a) {} }', 'Run.java'],
  ['// public class Old\nclass Solution {}', 'Solution.java'],
  ['int f(int n) { return n; }', 'Main.java'],
])('%j is saved as %s', (code, file) => {
  expect(classFileName('java', code)).toBe(file);
});

test('the command has the call and the input only where they are filled in', () => {
  const program = { language: 'java', code: '', input: ' \n' };
  expect(traceCommand('Main.java', program)).toBe('impera trace Main.java --open');
  expect(traceCommand('Main.java', { ...program, call: "f(3, 'A')", input: '3' })).toBe(
    `impera trace Main.java --call "f(3, 'A')" --input 3 --open`,
  );
});

test
  .skipIf(process.platform === 'win32')
  .each([
    'f("a b", \'c\')',
    '$(echo no) `echo no` $HOME',
    '3\n1 2 3\n',
    'a\\n; b > c & d! *',
    "it's ~ #1",
  ])('a shell gives %j back as it is', (text) => {
  expect(execFileSync('sh', ['-c', `printf %s ${shellWord(text)}`], { encoding: 'utf8' })).toBe(
    text,
  );
});
