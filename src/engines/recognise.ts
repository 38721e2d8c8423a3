import { languageOfFile, LANGUAGES, PROGRAM_LANGUAGES, type ProgramLanguage } from './languages';

export const FOREIGN_NAMES = {
  lisp: 'Common Lisp',
  vb: 'Visual Basic',
  csharp: 'C#',
  java: 'Java',
  cpp: 'C++',
};

export type ForeignLanguage = keyof typeof FOREIGN_NAMES;

/** What only that language would write. Earlier ones win, so C's family is told apart first. */
const FOREIGN_SIGNS: readonly [ForeignLanguage, RegExp][] = [
  ['lisp', /^[ \t]*\((defun|define|defparameter|defvar)\s+\(?[\w*]/im],
  [
    'vb',
    /^[ \t]*End\s+(Sub|Function|Module)\b|^[ \t]*(Dim\s+\w+\s+As|(Private\s+|Public\s+)?Sub\s+\w+\s*\()/im,
  ],
  [
    'csharp',
    /^[ \t]*using\s+System\b|\bConsole\.(Write|Read)(Line)?\s*\(|\bstatic\s+void\s+(Main|[A-Z]\w*)\s*\(/m,
  ],
  [
    'java',
    /^[ \t]*import\s+java\.|\bSystem\.(out|in)\b|\b(public|private|static)\s+(void|int|long)\s+\w+\s*\(/m,
  ],
  [
    'cpp',
    /^[ \t]*#\s*include\s*[<"]|\bstd::|\bcout\s*<<|\busing\s+namespace\b|^[ \t]*(void|int|long)\s+\w+\s*\([^)]*\)\s*\{/m,
  ],
];

/** Whether a file is named as source code. A comment in it may well quote its output. */
export function isSourceFile(name: string): boolean {
  return /\.(?:c|cc|cpp|cxx|h|hpp|java|cs|vb|lisp)$/i.test(name) || !!languageOfFile(name);
}

/** A language that cannot run here, if the code looks like one. */
export function foreignLanguageOf(code: string): ForeignLanguage | undefined {
  // A program of ours may well mention another language, in a comment or a string.
  if (/^[ \t]*def\s+\w+\s*\(|\bconsole\.log\s*\(/m.test(code)) return undefined;
  return FOREIGN_SIGNS.find(([, sign]) => sign.test(code))?.[0];
}

/** The language that the code looks like, among those that run. A dialect follows its language. */
export function likelyLanguageOf(code: string): ProgramLanguage | undefined {
  const likely = PROGRAM_LANGUAGES.filter((language) => LANGUAGES[language].sign.test(code));
  const [engine] = likely.map((language) => LANGUAGES[language].engine);
  return likely.findLast((language) => LANGUAGES[language].engine === engine);
}
