import { expect, test } from 'vitest';
import { betterScriptFor, likelyLanguageOf, otherLanguageOf } from '../../src/engines/recognise';
import { repairTypography } from '../../src/engines/typography';
import { printListing } from '../../src/hanoi/listings';
import { readSetup } from '../../src/hanoi/setup';

const foreignLanguageOf = (code) => otherLanguageOf(code, 'python');
const listing = (language) => printListing(readSetup({}), language);

test.each(['cpp', 'csharp', 'java', 'lisp', 'vb'])(
  '%s is recognised, whole or as the function alone',
  (language) => {
    const { text, functionLines } = listing(language);
    const alone = text
      .split('\n')
      .slice(functionLines.first - 1, functionLines.last)
      .join('\n');
    expect([text, alone].map(foreignLanguageOf)).toEqual([language, language]);
  },
);

test.each(['python', 'typescript'])('%s is not foreign', (language) => {
  const { text } = listing(language);
  expect([foreignLanguageOf(text), likelyLanguageOf(text)]).toEqual([undefined, language]);
});

test('another language in a comment or a string does not make a program foreign', () => {
  expect(
    foreignLanguageOf('# like System.out.println in Java\ndef f(n):\n    print("std::cout")'),
  ).toBeUndefined();
  expect(foreignLanguageOf('// was: cout << n\nfunction f(n) { console.log(n); }')).toBeUndefined();
});

test('typography is repaired in code, and left alone in strings and comments', () => {
  expect(repairTypography('\u00a0f(n – 1, ‘A’, “a – b”, "“x”") # it’s — fine', 'python')).toEqual({
    found: ['quotes', 'dashes', 'spaces'],
    repaired: ` f(n - 1, 'A', "a – b", "“x”") # it’s — fine`,
  });
  expect(repairTypography('f(`–`) // “so”', 'javascript').found).toEqual([]);
});

test.each([
  ['#include <stdio.h>\nint main() {}', 'python', 'cpp'],
  ['#include <stdio.h>\nint main() {}', 'c', undefined],
  ['#include <stdio.h>\nint main() {}', 'cpp', undefined],
  ['#include <iostream>\nint main() {}', 'c', 'cpp'],
  ['#include <stdlib.h>\nint main() { int *a = malloc(8); }', 'cpp', 'c'],
  ['#include <iostream>\nvoid *a = malloc(8);', 'cpp', undefined],
  ['static int f(int n) {}\nstatic void Show(int n) {} // System.out', 'cpp', undefined],
  ['static void Show(int n) { System.out.println(n); }', 'python', 'java'],
  ['int f(int n) {\n}', 'java', undefined],
  ['void f() { System.out.println(); }', 'cpp', 'java'],
  ['def f(n):\n    return n', 'java', 'python'],
  ['using System;', 'java', 'csharp'],
])('%j under %s is plainly %s', (code, chosen, other) => {
  expect(otherLanguageOf(code, chosen)).toBe(other);
});

test('a script that is refused is offered its own language, but JavaScript is TypeScript too', () => {
  const code = 'function f(n) {';
  expect(['python', 'javascript', 'typescript'].map((name) => betterScriptFor(code, name))).toEqual(
    ['javascript', undefined, undefined],
  );
});

test.each([
  [
    'out(“Count: “); n = m – 1; out(“it’s 1 – 2 // so” + n);',
    'out("Count: "); n = m - 1; out("it’s 1 – 2 // so" + n);',
  ],
  [
    'out(“don\'t ‘say’”); f(‘1’, ’2’, ‘\\n’); out("a – b”);',
    "out(\"don't ‘say’\"); f('1', '2', '\\n'); out(\"a – b\");",
  ],
])('the text between curly quotes is left alone in %s', (code, repaired) => {
  expect(repairTypography(code, 'java').repaired).toBe(repaired);
});
