import { itemAt } from '../../trace/lists';
import { Refusal } from '../../trace/refusal';
import type { Task } from '../rules';
import { readDisks } from '../setup';
import { taskOfCall } from './call';
import { remaining, withoutIdleTurns } from './choose';
import type { Example, Warning } from './fields';
import { locate, movesOf, type Found, type Ignored, type Known } from './found';
import { layoutOf, learn, type Candidate } from './learn';
import { matchesIn, type Layout } from './match';
import { areProgramMoves, isDocument, isMoveList, isSource } from './other-text';
import { findStates } from './states';
import { judge, type Doubt, type Judged } from './task';
import { excerpt, headOf, plain } from './text';
import { readWordings } from './wording';

export type { Doubt, Warning };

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

/** What the user says a list of moves is about, as typed. What is left out is read from the list. */
export interface Corrections {
  readonly disks?: string;
  readonly from?: string;
  readonly to?: string;
  readonly template?: string;
}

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
export interface ReadList
  extends Pick<Judged, 'task' | 'moves' | 'replayed'>, Pick<Found, 'starts' | 'ends'> {
  readonly reading: Reading;
  readonly lines: readonly number[];
}

function readOptions(corrections: Corrections): Known {
  const [disks, start, target] = [corrections.disks, corrections.from, corrections.to].map(
    (value) => value?.trim() || undefined,
  );
  const names = [start, target].filter((name) => name !== undefined);
  return { names, disks: disks === undefined ? disks : readDisks(disks), start, target };
}

/** Refuses corrections that no text could fit. */
export function checkCorrections(corrections: Corrections): void {
  readOptions(corrections);
  if (corrections.template?.trim()) readWordings(corrections.template);
}

const scan = (text: string, layout: Layout, known: Known): Found =>
  movesOf(matchesIn(text, layout), layout, known);

function readAsStated(text: string, template: string, known: Known): Candidate {
  const found = scan(text, layoutOf(readWordings(template), headOf(text), known), known);
  if (found.count === 0) throw new Refusal({ code: 'list-not-worded', template });
  return { found };
}

/** Where a text has both sentences and states, the sentences are the moves that it claims. */
function guess(text: string, known: Known): Candidate[] {
  if (isDocument(text)) return [];
  const { shown, rest } = findStates(text);
  const claimed = withoutIdleTurns(learn(rest, known), known)
    .map((each) => ({ ...each, found: scan(text, each.layout, known) }))
    .filter(({ found }) => 2 * found.count > (shown?.count ?? 0) + Number(!!shown));
  for (const { found } of claimed) found.shownDisks = shown?.shownDisks;
  return claimed.length === 0 && shown ? [{ found: shown }] : claimed;
}

function wordingChoice(text: string, found: Found): Choice {
  const [from = '?', to = '?'] = [found.from, found.to].map((pegs) => found.names[itemAt(pegs, 0)]);
  const line = excerpt(text.slice(found.starts[0], found.ends[0]));
  return {
    corrections: { template: found.shape },
    first: { text: line, from, to, moves: found.count },
  };
}

export function taskCorrections({ disks, pegs, from, to }: Task): Corrections {
  return { disks: String(disks), from: pegs[from], to: pegs[to] };
}

/**
 * Reads a text as moves, if it holds any. If a recursive call printed it, `args` are that
 * call's, and `ownOutput` is what it printed itself.
 * It refuses corrections that do not fit, source code, and a text that can be read in two ways.
 */
export function readList(
  printed: string,
  corrections: Corrections,
  args?: readonly string[],
  ownOutput = '',
): ReadList | undefined {
  const text = plain(printed);
  const template = corrections.template?.trim();
  const [options, call] = [readOptions(corrections), taskOfCall(args ?? [])];
  const known = {
    names: [...options.names, ...call.names],
    disks: options.disks ?? call.disks,
    start: options.start ?? call.start,
    target: options.target ?? call.target,
  };
  // A call whose pegs are never printed says nothing about the moves.
  const callOf = (found: Found): Known =>
    call.names.some((name) => found.names.includes(name)) ? call : { names: [] };
  // Whoever corrects a program's reading says that its output is moves.
  const holdsMoves = ({ found }: Candidate): boolean =>
    args && options.names.length === 0
      ? areProgramMoves(found, callOf(found))
      : isMoveList(text, found, known);
  const all = template
    ? [readAsStated(text, template, known)]
    : guess(text, known).filter(holdsMoves);
  const ownLines = new Set(
    plain(ownOutput)
      .split('\n')
      .map((line) => line.trim()),
  );
  for (const { found } of ownOutput ? all : []) {
    const isOwn = (start: number, move: number): boolean =>
      ownLines.has(text.slice(start, found.ends[move]).trim());
    if (ownLines.size < found.count + 2) found.ownMove = found.starts.findIndex(isOwn);
  }
  const candidates = remaining(all, known);
  if (candidates.length > 1) {
    const choices = candidates
      .slice(0, MOST_CHOICES)
      .map(({ found }) => wordingChoice(printed, found));
    throw new Refusal({ code: 'list-ambiguous', doubts: ['wording'], choices });
  }
  const [{ found, warnings = [] } = {}] = candidates;
  if (!found && !args && isSource(text)) throw new Refusal({ code: 'list-is-code' });
  if (!found) return undefined;

  const { doubts, rivals, ...judged } = judge(found, options, callOf(found));
  const { task } = judged;
  if (rivals.length > 0) {
    const choices = [judged, ...rivals].map((each) => ({
      corrections: taskCorrections(each.task),
    }));
    throw new Refusal({
      code: 'list-ambiguous',
      doubts: [...new Set(rivals.map(({ doubt }) => doubt))],
      choices,
    });
  }
  const { lines, ignored } = locate(printed, found);
  const apt = warnings.filter(
    (each) => each.code !== 'constant-number' || each.value <= task.disks,
  );
  const reading = { task, shape: found.shape, ignored, doubts, warnings: apt };
  return { ...judged, reading, lines, starts: found.starts, ends: found.ends };
}
