import { itemAt } from '../../trace/lists';
import { Refusal } from '../../trace/refusal';
import type { Task } from '../rules';
import { readWordings } from '../wording';
import { readPrompt, remaining, withoutIdleTurns } from './choose';
import type { Example, Warning } from './fields';
import { locate, movesOf, type Found, type Ignored } from './found';
import { knownByCall, knownByOptions, taskCorrections } from './known';
import type { Corrections, Known } from './known';
import { layoutOf, learn, type Candidate } from './learn';
import { matchesIn, type Layout } from './match';
import { areProgramMoves, isDocument, isMoveList, isSource } from './other-text';
import { findStates } from './states';
import { judge, type Doubt, type Played } from './task';
import { excerpt, headOf, plain } from './text';

export type { Corrections, Doubt, Warning };

declare module '../../trace/refusal' {
  interface Problems {
    'list-no-moves': object;
    'list-is-code': object;
    'list-not-worded': { template: string };
    'list-ambiguous': { doubts: readonly Doubt[]; choices: readonly Choice[] };
  }
}

/** More wordings than this are no help to pick from. */
const MOST_CHOICES = 4;

/** What would select one reading of an ambiguous text. A wording comes with the first move it finds. */
export interface Choice {
  readonly corrections: Corrections;
  readonly first?: Example & { readonly moves: number };
}

/** How a text was read as moves. */
export interface Reading {
  readonly task: Task;
  /** The line as it was read, such as `Ring {disk}: {from} to {to}`. */
  readonly shape: string;
  readonly ignored: Ignored;
  /** What was guessed. Another guess would give the same verdict. */
  readonly doubts: readonly Doubt[];
  readonly warnings: readonly Warning[];
}

/** The moves of a text, judged, and for each its line and its place in the text. */
export interface ReadList extends Played, Pick<Found, 'starts' | 'ends'> {
  readonly reading: Reading;
  readonly lines: readonly number[];
}

type Scan = (layout: Layout) => Found[];

function readAsStated(text: string, template: string, known: Known, scan: Scan): Candidate[] {
  const found = itemAt(scan(layoutOf(readWordings(template), headOf(text), known)), 0);
  if (found.count === 0) throw new Refusal({ code: 'list-not-worded', template });
  return [{ found }];
}

/** Where a text has both sentences and states, the sentences are the moves that it claims. */
function guess(text: string, known: Known, scan: Scan): Candidate[] {
  if (isDocument(text)) return [];
  const { shown, rest } = findStates(text);
  const claimed = withoutIdleTurns(learn(rest, known), known)
    .flatMap((each) => scan(each.layout).map((found) => ({ ...each, found })))
    .filter(({ found }) => 2 * found.count > (shown?.count ?? 0) + 1);
  for (const { found } of claimed) found.shownDisks = shown?.shownDisks;
  return claimed.length === 0 && shown ? [{ found: shown }] : claimed;
}

function wordingChoice(text: string, found: Found): Choice {
  const { names, shape, prompted, count } = found;
  const [from = '?', to = '?'] = [found.from[0], found.to[0]].map((peg) => names[peg ?? -1]);
  const start = prompted ? text.lastIndexOf('\n', found.starts[0]) + 1 : found.starts[0];
  const first = { text: excerpt(text.slice(start, found.ends[0])), from, to };
  return {
    corrections: { template: prompted ? `${shape} || ${prompted}` : shape },
    first: { ...first, moves: count },
  };
}

/**
 * Reads a text as moves, if it holds any. If a recursive call printed it, `args` are that call's,
 * and `ownOutput` is what it printed itself. It refuses corrections that do not fit, source code,
 * and a text that can be read in two ways.
 */
export function readList(
  printed: string,
  corrections: Corrections,
  args?: readonly string[],
  ownOutput = '',
): ReadList | undefined {
  const text = plain(printed);
  const template = corrections.template?.trim();
  const [options, call] = [knownByOptions(corrections), knownByCall(args ?? [])];
  const { disks = call.disks, start = call.start, target = call.target } = options;
  const known = { names: [...options.names, ...call.names], disks, start, target };
  const movesIn = (layout: Layout): Found => {
    const found = movesOf(matchesIn(text, layout), layout, known);
    if (!ownOutput) return found;
    const { count, from, to } = movesOf(matchesIn(plain(ownOutput), layout), layout, known);
    if (count === 1) found.ownMove = { from: itemAt(from, 0), to: itemAt(to, 0) };
    return found;
  };
  const scan: Scan = (layout) =>
    readPrompt(movesIn(layout), () => movesIn({ ...layout, skipsPrompt: true }), known);
  // A call whose pegs are never printed says nothing about the moves.
  const callOf = ({ names }: Found): Known =>
    call.names.some((name) => names.includes(name)) ? call : { names: [] };
  // Whoever corrects a program's reading says that its output is moves.
  const holdsMoves = ({ found }: Candidate): boolean =>
    args && !options.names[0]
      ? areProgramMoves(found, callOf(found))
      : isMoveList(text, found, known);
  const candidates = template
    ? readAsStated(text, template, known, scan)
    : remaining(guess(text, known, scan).filter(holdsMoves), known).slice(0, MOST_CHOICES);
  if (candidates.length > 1) {
    const choices = candidates.map(({ found }) => wordingChoice(printed, found));
    throw new Refusal({ code: 'list-ambiguous', doubts: ['wording'], choices });
  }
  const [{ found, warnings: all = [] } = {}] = candidates;
  if (!found && !args && isSource(text)) throw new Refusal({ code: 'list-is-code' });
  if (!found) return undefined;

  const { doubts, rivals, ...played } = judge(found, options, callOf(found));
  if (rivals.length > 0) {
    const choices = [played, ...rivals].map(({ task }) => ({ corrections: taskCorrections(task) }));
    const decisive = [...new Set(rivals.map(({ doubt }) => doubt))];
    throw new Refusal({ code: 'list-ambiguous', doubts: decisive, choices });
  }
  const { task } = played;
  const { lines, ignored } = locate(printed, found);
  const warnings = all.filter((each) => !('value' in each) || each.value <= task.disks);
  const reading = { task, shape: found.shape, ignored, doubts, warnings };
  return { ...played, reading, lines, starts: found.starts, ends: found.ends };
}
