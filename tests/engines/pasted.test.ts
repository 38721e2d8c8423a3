import { expect, test } from 'vitest';
import { foreignLanguageOf, likelyLanguageOf } from '../../src/engines/recognise';
import { repairTypography } from '../../src/engines/typography';
import { printListing } from '../../src/hanoi/listings';
import { readSetup } from '../../src/hanoi/setup';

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
