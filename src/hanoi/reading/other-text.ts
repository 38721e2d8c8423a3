import { groupsOf, most } from '../../trace/groups';
import type { Found } from './found';
import { areUsualNumbers, type Known } from './known';
import { hasLetter, headOf, isNumber, linesOf, LONGEST_LINE, wordsOf } from './text';
import { isFullLength, largestNamed, STRAY, THREE_DISKS, TWO_DISKS } from './trial';

/** Prompts, headings and summaries that may stand around even the shortest list. */
const MOST_OTHER_LINES = 7;
/** A screen of banner or traceback. */
const MOST_AROUND_BLOCK = 25;

/** The start of a file that is not plain text, and may quote moves: markup, a PDF, an archive. */
const DOCUMENT =
  /^\s*(?:<(?:\?xml|svg|!doctype|html)|%PDF-|%!PS|\{\\rtf|PK\p{Cc}|.PNG|(?:di)?graph\b.*\{)/iu;
const TRACEBACK = /^Traceback\b|^\s+at .+:\d+/m;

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

export const isDocument = (text: string): boolean => DOCUMENT.test(headOf(text));

/** A debug line may quote code, but then it is printed again and again. */
export function isSource(text: string): boolean {
  const head = headOf(text);
  const once = groupsOf(linesOf(head), (line) => line).filter(({ length }) => length === 1);
  return (
    !TRACEBACK.test(head) && once.flat().some((line) => CODE.test(line.slice(0, LONGEST_LINE)))
  );
}

/** Whether there are as many moves as the known disks take. A silent base case halves them. */
function fitsDisks({ count }: Found, { disks = NaN }: Known): boolean {
  return count + 1 === 2 ** disks || count + 1 === 2 ** (disks - 1);
}

/** Whether the moves go from one of three pegs to another, and are no walk through a graph. */
function goesBetweenPegs(found: Found, known: Known): boolean {
  const { names, from, to, count, trial, hasFourthPeg } = found;
  const isTold = known.names.some((name) => found.pegOf(name) !== undefined);
  const isNumbered = names.every(isNumber);
  if (isNumbered && !areUsualNumbers(names) && !isTold) return false;
  // Two numbers among words, once or twice, are as likely to be weeks or chapters.
  const isBare = !hasLetter(found.shape.replace(/\{\w+\}/g, ''));
  if (isNumbered && count < TWO_DISKS && !isTold && !isBare && found.disk[0] !== 1) return false;
  // So is a table such as `f(1) = 1`, `f(2) = 1`, `f(3) = 2`.
  const isTable = count === TWO_DISKS && String(from.map((peg) => names[peg])) === '1,2,3';
  if (isTable && !isTold) return false;
  if (found.lacksSources)
    return new Set(to).size === 3 && !hasFourthPeg && (isTold || trial.shortest >= TWO_DISKS);
  if (!most(to, (peg, move) => peg !== STRAY || from[move] !== STRAY)) return false;
  if (trial.shortest >= TWO_DISKS || (count >= TWO_DISKS && largestNamed(found) > 0)) return true;
  // Arithmetic on pegs that goes wrong leaves the number of moves as it is.
  if (hasFourthPeg) return isNumbered && fitsDisks(found, known);
  const isWalk = count > 1 && from.every((peg, move) => move === 0 || peg === to[move - 1]);
  if (isWalk) return isTold && (!isNumbered || count >= TWO_DISKS);
  return isTold || most(to, (peg, move) => peg !== from[move]);
}

/** Whether the moves are the substance of a text. Debug lines repeat a few wordings; prose does not. */
function fillsText(text: string, { starts, ends, count, names, disk }: Found): boolean {
  const head = headOf(text);
  const shown = starts.filter((start) => start < head.length);
  const gaps = [...shown, head.length].map((start, move) => head.slice(ends[move - 1] ?? 0, start));
  const others = new Set(gaps.flatMap(linesOf).map((line) => String(wordsOf(line)))).size;
  if (count < THREE_DISKS && isSource(head)) return false;
  // A line or two among other mentions of the pegs are more likely a heading and a summary.
  const mentions = names.flatMap((name) => gaps.join().split(name).slice(1)).length;
  if (count < TWO_DISKS && String(disk) !== '1,2') return Math.max(others, mentions) <= TWO_DISKS;
  const isBlock = gaps.slice(1, -1).every((gap) => gap.includes('\n') && !gap.trim());
  return others <= Math.max(isBlock ? MOST_AROUND_BLOCK : MOST_OTHER_LINES, shown.length);
}

/** Whether a text that someone gave as a list of moves is one. */
export function isMoveList(text: string, found: Found, known: Known): boolean {
  if (found.trial.shortest >= THREE_DISKS) return true;
  return (
    (found.shownDisks !== undefined || goesBetweenPegs(found, known)) && fillsText(text, found)
  );
}

/** Whether a program printed moves. Most programs are not about Hanoi, so it takes more to show. */
export function areProgramMoves(found: Found, call: Known): boolean {
  const { names, count, trial, from, to } = found;
  const isNumbered = names.every(isNumber);
  if (found.shownDisks !== undefined) return count >= TWO_DISKS || call.disks !== undefined;
  if (trial.shortest >= THREE_DISKS) return true;
  if (!goesBetweenPegs(found, call)) return false;
  if (call.disks !== undefined && (!isNumbered || fitsDisks(found, call))) return true;
  if (count < THREE_DISKS)
    return count === TWO_DISKS && trial.shortest === count && (!isNumbered || found.disk[1] === 2);
  const isSound = !found.hasFourthPeg && most(to, (peg, move) => peg !== from[move]);
  return isSound && (trial.taken.length === count || isFullLength(count));
}
