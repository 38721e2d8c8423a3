import { QUOTED, type LanguageDescriptor } from '../language';

/** What leads a parenthesis as a function's name does, and `main`, which names no program. */
const NOT_A_FUNCTION = String.raw`(?!(?:if|for|while|switch|catch|main)\b)`;

export const cpp: LanguageDescriptor = {
  name: 'C++',
  endings: ['cpp', 'cc', 'cxx'],
  engine: 'cpp',
  isCompiled: true,
  indent: '    ',
  exampleEnding: 'cpp',
  freeText: new RegExp(String.raw`(R"\([^]*?\)"|${QUOTED}|//.*|/\*[^]*?\*/)`),
  functionName: new RegExp(
    String.raw`[\w>*&\]](?<!\bnew)[\s*&]+${NOT_A_FUNCTION}([\p{L}_][\p{L}\d_]*)\s*\([^(){};]*\)[\w\s,]*\{`,
    'u',
  ),
  sign: /^[ \t]*#\s*include\s*<(\w+>|bits\/)|\bstd::|\bcout\s*<<|\busing\s+namespace\b/m,
};

/** One compiler serves both. */
export const c: LanguageDescriptor = {
  ...cpp,
  name: 'C',
  endings: ['c'],
  exampleEnding: undefined,
  // Most C is also C++, which would want a cast here.
  sign: /=\s*(m|c|re)alloc\s*\(/,
};
