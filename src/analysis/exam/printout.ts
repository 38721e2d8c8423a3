import type { Output, Trace } from '../../trace/model';
import { outputAt, seekOutput, type Frame } from '../../trace/position';
import { canBeTyped } from './typeable';

/** What a call prints, or as much of its beginning as a person would write down. */
export interface Printout {
  readonly text: string;
  /** Absent if it is all. Words are what spaces and line breaks separate. */
  readonly first?: { readonly count: number; readonly of: 'lines' | 'words' };
  /** For each output, its step and the length of the text once it is printed. */
  readonly pieces: readonly { readonly step: bigint; readonly end: number }[];
}

/** Four disks make 15 moves. */
const [MAX_LINES, MAX_CHARACTERS] = [15, 120];
const [FIRST_LINES, FIRST_WORDS] = [5, 8];
/** Enough to find the first lines, even if most of what is printed is blank. */
const MAX_READ = 1000;

/** The longest beginning that fits and ends at one of the first `most` matches of `ending`. */
function beginningOf(text: string, ending: RegExp, most: number): [text: string, count: number] {
  const ends = [...text.matchAll(ending)]
    .map((match) => match.index + match[0].length)
    .filter((end, index) => index < most && end <= MAX_CHARACTERS);
  return [text.slice(0, ends.at(-1) ?? 0).trimEnd(), ends.length];
}

function askedPart(text: string, isAll: boolean): Omit<Printout, 'pieces'> {
  const whole = text.trimEnd();
  if (isAll && whole.length <= MAX_CHARACTERS && whole.split('\n').length <= MAX_LINES)
    return { text: whole };
  const [lines, lineCount] = beginningOf(text, /\n/g, FIRST_LINES);
  if (lines) return { text: lines, first: { count: lineCount, of: 'lines' } };
  const [words, wordCount] = beginningOf(text, /\S(?=\s)/g, FIRST_WORDS);
  return { text: words, first: { count: wordCount, of: 'words' } };
}

export function printoutOf(
  trace: Trace,
  { call, outputsBefore }: Frame,
  write: (output: Output) => string,
): Printout | undefined {
  const pieces: { step: bigint; end: number }[] = [];
  let text = '';
  while (pieces.length < call.totals.outputs && Math.max(text.length, pieces.length) < MAX_READ) {
    const position = seekOutput(trace, outputsBefore + BigInt(pieces.length + 1));
    text += write(outputAt(position) ?? '').slice(0, MAX_READ);
    pieces.push({ step: position.step, end: text.length });
  }
  const isRead = BigInt(pieces.length) === call.totals.outputs && text.length < MAX_READ;
  const part = askedPart(text, isRead && call.end === 'returned');
  return part.text && canBeTyped(part.text) ? { ...part, pieces } : undefined;
}
