import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exampleIn } from '../../src/engines/examples';
import {
  firstFunctionIn,
  languageOfFile,
  LANGUAGES,
  PROGRAM_LANGUAGES,
} from '../../src/engines/languages';
import { SAVED_LANGUAGES } from '../../src/formats/saved/schema';
import { readerOf } from '../support/catalogues';

test.each(PROGRAM_LANGUAGES)(
  '%s has an engine, its endings and every example, and can be saved',
  (name) => {
    const { engine, endings, exampleEnding, needsCommand } = LANGUAGES[name];
    expect(existsSync(`src/engines/${engine}/engine.ts`)).toBe(true);
    expect(existsSync(`src/engines/${engine}/worker.ts`)).toBe(!needsCommand);
    for (const ending of endings) expect(languageOfFile(`A.${ending.toUpperCase()}`)).toBe(name);
    // Only Python has a turtle, and only C++ has references.
    const examples = Object.keys(readerOf().words.yours.exampleNames);
    const own = { koch: 'python', references: 'cpp' };
    for (const example of examples.filter((each) => (own[each] ?? name) === name)) {
      const code = exampleIn(name, example);
      if (exampleEnding) expect(firstFunctionIn(name, code)).toBeDefined();
      else expect([name, code]).toEqual([expect.stringMatching(/^(c|java)$/), undefined]);
    }
    expect(SAVED_LANGUAGES).toContain(name);
  },
);

test.each([
  ['python', '# def old():\n"""\ndef doc():\n"""\ndef 하노이(n): pass', '하노이'],
  ['python', 'class T:\n  def __init__(s): pass\n  def height(s): pass', 'height'],
  ['python', 'print(1)', undefined],
  ['javascript', '// function old() {}\nconst fib = (n) => n', 'fib'],
  ['javascript', 'if (a) {}\nclass T {\n  constructor() {}\n  walk(n) {}\n}', 'walk'],
  ['javascript', 'const n = (1 + 2);\nfunction* șir() {}', 'șir'],
  ['cpp', 'int main() { if (a) { f(); } }\nNode *insert(Node* r, int k)\n{}', 'insert'],
  ['c', 'int main(void) { while (1) {} }', undefined],
  ['java', 'class A { static int[] sort(int[] a) throws Exception {} }', 'sort'],
  ['typescript', 'const gcd = (a: number, b: number): number => a', 'gcd'],
])('the first function of the %s %j is %s', (language, code, name) => {
  expect(firstFunctionIn(language, code)).toBe(name);
});
