import type { Program } from '../trace/program';
import { bareCode, LANGUAGES, type ProgramLanguage } from './languages';
import { bracketPairs, WORD } from './signature';
import { callLine, withPlainLineEnds } from './source';

const CLASSES = new RegExp(
  String.raw`(\bpublic\s+(?:(?:final|abstract)\s+)*)?\b(?:class|record|enum|interface)\s+(${WORD.source})`,
  'gu',
);

/** The name that Java would give the file: that of its public class, or else of the one with `main`. */
export function classFileName(language: ProgramLanguage, code: string): string {
  const bare = bareCode(language, code);
  const brackets = [...bracketPairs(bare)];
  const classes = [...bare.matchAll(CLASSES)].filter(
    ({ index }) => !brackets.some(([open, close]) => open < index && index < close),
  );
  const main = bare.search(/\bvoid\s+main\s*\(/);
  const [, , name = 'Main'] =
    classes.find(([, isPublic]) => isPublic) ??
    classes.findLast(({ index }) => index < main) ??
    classes[0] ??
    [];
  return `${name}.${LANGUAGES[language].endings[0]}`;
}

/**
 * One argument. Double quotes mean the same to every shell, Windows' too, around text that none of
 * them would expand. Anything else takes the single quotes of a POSIX shell.
 */
export function shellWord(text: string): string {
  if (/^[\p{L}\d_.-]+$/u.test(text)) return text;
  return /["“”„$`\\!%\p{Cc}]/u.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}

/** The command that records the program in a file, and opens its trace. */
export function traceCommand(file: string, { call, input }: Program): string {
  const options = { '--call': callLine(call), '--input': withPlainLineEnds(input) };
  const given = Object.entries(options).filter(([, value]) => value.trim());
  return ['impera', 'trace', file, ...given.flat(), '--open'].map(shellWord).join(' ');
}
