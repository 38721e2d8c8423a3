import { itemAt } from '../../trace/lists';
import { Refusal } from '../../trace/refusal';
import { replay, type MoveList, type Replay } from '../replay';
import { PEGS, sparePeg, type Peg, type PegNames, type Task } from '../rules';
import { MAX_DISKS } from '../setup';
import { callEvidence } from './call';
import { locate, STRAY, UNSTATED, type Columns, type Found, type Ignored } from './found';
import { learn } from './learn';
import { refuseOtherText } from './other-text';
import { isHanoi } from './plausible';
import { scan } from './scan';
import { withoutStamps } from './stamps';
import { findStates } from './states';
import { givenPeg, inferTask, largestNamed, standingOrder, threeNames } from './task';
import type { Corrections, Doubt } from './task';
import { best } from './tokens';
import { tryMoves, withSources } from './trial';
import { warningsOf, type Warning } from './warnings';
import type { Known } from './weigh';

export type { Corrections, Doubt, Warning };

declare module '../../trace/refusal' {
  interface Problems {
    'list-no-moves': object;
    'list-ambiguous': { doubts: readonly Doubt[] };
  }
}

/** How a text was read as moves. */
export interface Reading {
  readonly task: Task;
  /** The line as it was read, such as `Ring {disk}: {from} to {to}`. */
  readonly shape: string;
  readonly ignored: Ignored;
  readonly doubts: readonly Doubt[];
  /** The doubts for which another guess would change the verdict. */
  readonly decisive: readonly Doubt[];
  readonly warnings: readonly Warning[];
}

/** The moves of a text, judged, and for each its line and its place in the text. */
export interface ReadList extends Pick<Found, 'starts' | 'ends'> {
  readonly reading: Reading;
  readonly task: Task;
  readonly moves: MoveList;
  readonly replayed: Replay;
  readonly lines: readonly number[];
}

/** Where a text has both sentences and states, the sentences are the moves that it claims. */
function findMoves(printed: string, known: Known): Found | undefined {
  const text = withoutStamps(printed.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')));
  const states = findStates(text);
  const layout = learn(states?.rest ?? text, known);
  const found = layout && scan(text, layout);
  if (!states) return found;
  const shown = states.read();
  if (!found || 2 * found.to.length <= (shown?.to.length ?? states.moves) + 1) return shown;
  found.disks = shown?.disks;
  return found;
}

/** Disks count from 1, unless the list agrees better with counting from 0. */
function countedFromOne(moves: Columns, taken: Uint8Array): Columns {
  // A base case with a wording of its own may never name disk 0.
  if (!moves.disk.includes(0) && !Number.isNaN(moves.disk[0])) return moves;
  const agreeing = (base: number): number =>
    moves.disk.filter((disk, index) => disk + base === taken[index]).length;
  return agreeing(1) > agreeing(0) ? { ...moves, disk: moves.disk.map((disk) => disk + 1) } : moves;
}

function listOf({ from, to, disk }: Columns, order: readonly Peg[]): MoveList {
  const standing = PEGS.map((peg) => order.indexOf(peg) as Peg);
  return {
    length: to.length,
    at(index) {
      const named = disk[index];
      return {
        disk: Number.isNaN(named) ? undefined : named,
        from: standing[from[index] ?? STRAY],
        to: standing[to[index] ?? STRAY],
      };
    },
  };
}

/** The other tasks that a doubt leaves open. */
function alternatives(doubt: Doubt, task: Task, fewestDisks: number): Task[] {
  const spare = sparePeg(task.from, task.to);
  if (doubt === 'start') return [{ ...task, from: spare }];
  if (doubt === 'target') return [{ ...task, to: spare }];
  return [task.disks - 1, task.disks + 1]
    .filter((disks) => disks >= fewestDisks && disks <= MAX_DISKS)
    .map((disks) => ({ ...task, disks }));
}

/**
 * Reads a text as moves, if it holds any. `args` are those of the recursive call that printed it.
 * Corrections that do not fit the moves are refused, and so is a text that no program printed.
 */
export function readList(
  text: string,
  typed: Corrections,
  args?: readonly string[],
): ReadList | undefined {
  const [disks, from, to] = [typed.disks, typed.from, typed.to].map(
    (value) => value?.trim() || undefined,
  );
  const corrections = { disks, from, to };
  const given = [from, to].filter((name) => name !== undefined);
  // The reader sees only the number in a name such as `T1`.
  const bare = (name: string): string => name.replace(/^\D+(?=\d+$)/, '');
  const found =
    findMoves(text, { names: given.map(bare), start: from && bare(from) }) ??
    (args && findMoves(text, { names: args }));
  if (!found || found.to.length === 0) return undefined;

  const moveFrom = (peg: Peg): Columns =>
    found.from[0] === UNSTATED ? withSources(found, peg) : found;
  const likeliest =
    PEGS[itemAt(found.from, 0)] ?? (best(PEGS, (peg) => tryMoves(moveFrom(peg), peg).legal) as Peg);
  const likelyTrial = tryMoves(moveFrom(likeliest), likeliest);
  if (!args) refuseOtherText(text, found, likelyTrial);
  const { lines, ignored } = locate(text, found);
  const call =
    args &&
    callEvidence(
      args,
      found.names.length < 3
        ? [...found.names, ...args.filter((name) => /^\p{L}+$/u.test(name))]
        : found.names,
    );
  // Whoever corrects a program's reading says that its output is moves.
  if (!isHanoi(found, likelyTrial, ignored.count, given.length > 0 ? undefined : call))
    return undefined;

  const names = threeNames(found.names, [...given, ...(call?.pegs ?? [])]);
  const start = givenPeg('from', corrections, names) ?? likeliest;
  const trial = start === likeliest ? likelyTrial : tryMoves(moveFrom(start), start);
  const columns = countedFromOne(moveFrom(start), trial.taken);
  const inferred = inferTask(
    { moves: columns, names, start, trial, shown: found.disks, call },
    corrections,
  );
  const { doubts } = inferred;
  if (found.from[0] === UNSTATED && doubts.includes('start')) {
    throw new Refusal({ code: 'list-ambiguous', doubts: ['start'] });
  }

  const order = standingOrder(inferred.task);
  const task: Task = {
    disks: inferred.task.disks,
    pegs: order.map((peg) => names[peg]) as readonly string[] as PegNames,
    from: order.indexOf(start) as Peg,
    to: order.indexOf(inferred.task.to) as Peg,
  };
  const moves = listOf(columns, order);
  const replayed = replay(task, moves);
  const decisive = doubts.filter((doubt) =>
    alternatives(doubt, task, largestNamed(columns) || 1).some(
      (other) => replay(other, moves).diagnosis.verdict !== replayed.diagnosis.verdict,
    ),
  );
  const warnings = warningsOf(found.wordings, task.disks);
  const reading = { task, shape: found.shape, ignored, doubts, decisive, warnings };
  return { reading, task, moves, replayed, lines, starts: found.starts, ends: found.ends };
}
