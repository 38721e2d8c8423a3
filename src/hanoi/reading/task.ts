import { itemAt } from '../../trace/lists';
import { findName, readChoice } from '../../trace/names';
import { Refusal } from '../../trace/refusal';
import { PEGS, sparePeg, type Peg, type PegNames, type Task } from '../rules';
import { checkPegNames, MAX_DISKS, readDisks } from '../setup';
import type { CallEvidence } from './call';
import type { Columns } from './found';
import { isFullLength, type Trial } from './trial';

/** What the user says a list of moves is about, as typed. What is left out is read from the list. */
export interface Corrections {
  readonly disks?: string;
  readonly from?: string;
  readonly to?: string;
}

/** A part of the task that was guessed, because the moves do not show it. */
export type Doubt = 'disks' | 'start' | 'target';

const USUAL_NAMES = ['123', '012', 'ABC', 'abc', 'XYZ', 'xyz'];

/** The names that were seen, then those that were given, then one that goes with them. */
export function threeNames(seen: readonly string[], given: readonly string[]): PegNames {
  const names = [...seen];
  for (const name of given) if (findName(name, names) === undefined) names.push(name);
  const stem = itemAt(names, 0).slice(0, -1);
  const series = USUAL_NAMES.map((ends) => [...ends].map((end) => stem + end));
  const usual = series.find((each) => names.every((name) => each.includes(name))) ?? [];
  const [first, second, third] = new Set([...names, ...usual, '?', '??']);
  return checkPegNames([first, second, third] as PegNames);
}

export function givenPeg(
  key: 'from' | 'to',
  corrections: Corrections,
  names: PegNames,
): Peg | undefined {
  const name = corrections[key];
  return name === undefined ? undefined : PEGS[names.indexOf(readChoice(key, name, names))];
}

/** The largest disk that is named, or 0. */
export function largestNamed({ disk }: Columns): number {
  return disk.reduce(
    (largest, named) => (named > largest && named <= MAX_DISKS ? named : largest),
    0,
  );
}

interface Evidence {
  readonly moves: Columns;
  readonly names: PegNames;
  readonly start: Peg;
  readonly trial: Trial;
  /** How many disks the text shows on the towers. */
  readonly shown: number | undefined;
  readonly call: CallEvidence | undefined;
}

function evidentDisks({ moves, trial, shown, call }: Evidence): number | undefined {
  const named = largestNamed(moves);
  const solved = trial.gathered === undefined ? 0 : trial.disks;
  if (shown !== undefined) return shown;
  if (call?.disks !== undefined) return Math.max(call.disks, solved);
  // One wrong number in an otherwise complete list does not add disks.
  const misnamed = moves.disk.filter(
    (disk, index) => disk > 0 && disk !== trial.taken[index],
  ).length;
  if (solved > 0 && (named <= solved || 2 * misnamed < moves.to.length)) return solved;
  return moves.to.length === 2 ** named - 1 ? named : undefined;
}

function guessedTarget({ moves, start, trial }: Evidence, disks: number): Peg {
  const count = moves.to.length;
  const first = PEGS[itemAt(moves.to, 0)];
  const guesses = [
    // The largest disk moves once, to the target, in the middle of the list.
    moves.to[moves.disk.indexOf(disks)],
    trial.gathered !== undefined && trial.disks === disks ? trial.gathered : undefined,
    count === 2 ** disks - 1 ? moves.to[count >> 1] : undefined,
    first === undefined || disks % 2 === 1 ? first : sparePeg(start, first),
  ];
  return [...guesses, 2, 1].find(
    (peg): peg is Peg => peg !== start && PEGS.includes(peg as Peg),
  ) as Peg;
}

/** The task that the moves were meant to do, with its pegs in the order of `names`. */
export function inferTask(
  evidence: Evidence,
  corrections: Corrections,
): { task: Task; doubts: Doubt[] } {
  const { moves, names, start, trial, shown, call } = evidence;
  const count = moves.to.length;
  const knownDisks =
    corrections.disks === undefined ? evidentDisks(evidence) : readDisks(corrections.disks);
  const byLength = isFullLength(count) ? Math.log2(count + 1) : 0;
  const disks =
    knownDisks ??
    Math.max(largestNamed(moves) || byLength || Math.round(Math.log2(count + 1)), trial.disks);
  const calledPegs = call?.pegs.map((name) => PEGS[names.indexOf(name)]) ?? [];
  const knownTarget =
    givenPeg('to', corrections, names) ??
    (trial.disks === disks ? PEGS[trial.gathered ?? -1] : undefined) ??
    (calledPegs.length === 2 && calledPegs[0] === start ? calledPegs[1] : undefined);
  if (knownTarget === start)
    throw new Refusal({ code: 'pegs-equal', name: names[start], pegs: names });
  const isStartKnown =
    corrections.from !== undefined ||
    shown !== undefined ||
    calledPegs[0] === start ||
    trial.legal === count ||
    trial.shortest > 1;
  const doubts: Doubt[] = [];
  if (knownDisks === undefined) doubts.push('disks');
  if (!isStartKnown) doubts.push('start');
  if (knownTarget === undefined) doubts.push('target');
  return {
    task: { disks, pegs: names, from: start, to: knownTarget ?? guessedTarget(evidence, disks) },
    doubts,
  };
}

/** The pegs from left to right: letters and numbers in their order, words from start to target. */
export function standingOrder({ pegs, from, to }: Task): Peg[] {
  const isSeries = pegs.every(
    (name) => name.slice(0, -1) === pegs[0].slice(0, -1) && /[\p{Lu}\p{Ll}\d]$/u.test(name),
  );
  if (!isSeries) return [from, sparePeg(from, to), to];
  return [...PEGS].sort((one, other) => (pegs[one] < pegs[other] ? -1 : 1));
}
