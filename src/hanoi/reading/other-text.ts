import { Refusal } from '../../trace/refusal';
import type { Found } from './found';
import { headOf, LINES, LONGEST_RECORD } from './records';
import { rowOf } from './shapes';
import { groupBy } from './tokens';
import { THREE_DISKS, TWO_DISKS, type Trial } from './trial';

declare module '../../trace/refusal' {
  interface Problems {
    'list-is-code': object;
  }
}

/** Prompts, headings and summaries that may stand around even the shortest list. */
const MOST_OTHER_WORDINGS = 7;
/** A screen of banner or traceback. */
const MOST_AROUND_BLOCK = 25;
/** That of the base case, and that of the other moves. */
const MOST_MOVE_WORDINGS = 2;

/** What source code has and output has not, since a program prints values and not expressions. */
const CODE = new RegExp(
  [
    // f(n - 1)
    String.raw`\w\([^()]*\b[a-z]\w* ?[-+*/]{1,2} ?\d+ ?[,)]`,
    // (- n 1)
    String.raw`\((?:[-+*=]|1-) [a-z]`,
    // n == 0
    String.raw`\b[a-z]\w* ?[=!]==? ?[\d"']`,
    // def f(n):
    String.raw`^\w+ \w+\([a-z_]\w*(?:,[^()]*)?\) ?(?:\{|:\s*$|: return)`,
    // (x) => {
    String.raw`\) ?(?:=> ?)?\{\s*$`,
    // x = f(y)
    String.raw`\w = [\w.]+\(`,
    // console.log(x)
    String.raw`[a-z]\.[a-z]\w*\((?!\w+\.\w+:\d)`,
  ].join('|'),
);

const lettersIn = (text: string): number => text.replace(/[^\p{L}\d]/gu, '').length;

/** The moves in the head of a text, and what stands before, between and after them. */
function divide(head: string, { starts, ends }: Found): { moves: string[]; gaps: string[] } {
  const moves: string[] = [];
  const gaps: string[] = [];
  let done = 0;
  for (const [index, start] of starts.entries()) {
    if (start >= head.length) break;
    gaps.push(head.slice(done, start));
    done = ends[index] ?? start;
    moves.push(head.slice(start, done));
  }
  return { moves, gaps: [...gaps, head.slice(done)] };
}

function countWordings(lines: readonly string[], slot: RegExp): number {
  const wordings = lines.map((line) => rowOf(line, 0, slot).stem.replace(/\P{L}/gu, ''));
  return new Set(wordings.filter(Boolean)).size;
}

/** A debug line may quote code, but then it is printed again and again. */
function holdsCode(lines: readonly string[]): boolean {
  return [...groupBy(lines, (line) => line.trim())].some(
    ([line, copies]) => copies.length === 1 && CODE.test(line.slice(0, LONGEST_RECORD)),
  );
}

/**
 * Refuses a text in which a few lines only happen to read as moves. Output may be mostly debug
 * lines, but those repeat a few wordings, which the lines of code or prose do not.
 */
export function refuseOtherText(text: string, found: Found, trial: Trial): void {
  if (trial.shortest >= THREE_DISKS) return;
  const head = headOf(text);
  const { moves, gaps } = divide(head, found);
  const wordings = countWordings(moves, found.slot);
  const others = countWordings(
    gaps.flatMap((gap) => gap.match(LINES) ?? []),
    found.slot,
  );
  // Lines in a row with one wording are output, even if a traceback after them quotes code.
  const isBlock =
    moves.length >= TWO_DISKS &&
    wordings <= 1 &&
    gaps.slice(1, -1).every((gap) => gap.includes('\n') && !gap.trim());
  if (isBlock && others <= MOST_AROUND_BLOCK && !holdsCode(moves)) return;

  const isSparse = 2 * lettersIn(moves.join('')) < lettersIn(head);
  const isUneven = wordings > Math.max(MOST_MOVE_WORDINGS, moves.length / 2);
  const isSuspect = isSparse || isUneven || moves.length < THREE_DISKS;
  if (isSuspect && holdsCode(head.split('\n'))) throw new Refusal({ code: 'list-is-code' });
  const isVaried = others > Math.max(MOST_OTHER_WORDINGS, moves.length);
  if (isSparse && (isUneven || isVaried)) throw new Refusal({ code: 'list-no-moves' });
}
