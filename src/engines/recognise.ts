import { bareCode, languageOfFile, LANGUAGES, type ProgramLanguage } from './languages';

/** The languages that are recognised, and cannot be traced. */
export const FOREIGN_NAMES = { lisp: 'Common Lisp', vb: 'Visual Basic', csharp: 'C#' };

export type ForeignLanguage = keyof typeof FOREIGN_NAMES;
export type KnownLanguage = ProgramLanguage | ForeignLanguage;

type Signs = readonly (readonly [KnownLanguage, RegExp])[];

/** What only that language would write. Earlier ones win. */
const SIGNS: Signs = [
  ['lisp', /^[ \t]*\((defun|define|defparameter|defvar)\s+\(?[\w*]/im],
  [
    'vb',
    /^[ \t]*End\s+(Sub|Function|Module)\b|^[ \t]*(Dim\s+\w+\s+As|(Private\s+|Public\s+)?Sub\s+\w+\s*\()/im,
  ],
  [
    'csharp',
    /^[ \t]*using\s+System\b|\bConsole\.(Write|Read)(Line)?\s*\(|\bstatic\s+void\s+Main\s*\(/m,
  ],
  ['java', LANGUAGES.java.sign],
  ['cpp', LANGUAGES.cpp.sign],
  ['c', LANGUAGES.c.sign],
];

/** What any of C's family might write, by the language that most often does. */
const FAMILY_SIGNS: Signs = [
  ['cpp', /^[ \t]*#\s*include\s*[<"]|^[ \t]*public:/m],
  ['csharp', /\bstatic\s+void\s+[A-Z]\w*\s*\(/],
  ['java', /\b(public|private|static)\s+(void|int|long|boolean|String)\s+\w+\s*\(/],
  ['cpp', /^[ \t]*(void|int|long|bool|double)\s+\w+\s*\([^)]*\)\s*\{/m],
];

/** A dialect comes before its language. */
const SCRIPTS = ['python', 'typescript', 'javascript'] as const;

/** Unlike `function` and `=>`, nothing in C's family looks like this. */
const SCRIPT_SIGN = /^[ \t]*def\s+\w+\s*\(|\bconsole\.log\s*\(/m;

const scriptOf = (code: string): ProgramLanguage | undefined =>
  SCRIPTS.find((language) => LANGUAGES[language].sign.test(code));

const bySigns = (signs: Signs, code: string): KnownLanguage | undefined =>
  signs.find(([, sign]) => sign.test(code))?.[0];

export function isForeign(language: KnownLanguage): language is ForeignLanguage {
  return language in FOREIGN_NAMES;
}

/** Whether a file is named as source code. A comment in it may well quote its output. */
export function isSourceFile(name: string): boolean {
  return /\.(?:h|hpp|cs|vb|lisp)$/i.test(name) || !!languageOfFile(name);
}

function typedLanguageOf(code: string): KnownLanguage | undefined {
  // A script may well mention another language, in a comment or a string.
  return SCRIPT_SIGN.test(code) ? undefined : bySigns([...SIGNS, ...FAMILY_SIGNS], code);
}

/** The language that the code looks like. */
export function likelyLanguageOf(code: string): KnownLanguage | undefined {
  return typedLanguageOf(code) ?? scriptOf(code);
}

/** The language that the code is in, if that is plainly not the `chosen` one even before a run. */
export function otherLanguageOf(code: string, chosen: ProgramLanguage): KnownLanguage | undefined {
  const { isCompiled, sign } = LANGUAGES[chosen];
  if (!isCompiled) return typedLanguageOf(code);
  const bare = bareCode(chosen, code);
  if (sign.test(bare)) return undefined;
  return bySigns(SIGNS, bare) ?? (SCRIPT_SIGN.test(bare) ? scriptOf(code) : undefined);
}

/** A language to try once the `chosen` one has refused the code. TypeScript takes all JavaScript. */
export function betterScriptFor(
  code: string,
  chosen: ProgramLanguage,
): ProgramLanguage | undefined {
  const { isCompiled, engine } = LANGUAGES[chosen];
  const likely = scriptOf(code);
  return isCompiled || likely === chosen || likely === engine ? undefined : likely;
}
