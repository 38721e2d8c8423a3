import { itemAt } from '../../trace/lists';
import { findName, readChoice } from '../../trace/names';
import { Refusal } from '../../trace/refusal';
import { replay, type Diagnosis, type MoveList, type Replay } from '../replay';
import { PEGS, sparePeg, type Peg, type PegNames, type Task } from '../rules';
import { checkPegNames, MAX_DISKS } from '../setup';
import { areSeries, type Found, type Known } from './found';
import { most } from './lists';
import { isFullLength, largestNamed, STRAY, TWO_DISKS } from './trial';

/** A part of the reading that the text does not show. */
export type Doubt = 'disks' | 'start' | 'target' | 'wording';

/** A part of the task, and what else it could be. */
interface Guess<Value> {
  readonly value: Value;
  readonly rivals?: readonly Value[];
  /** The length of the list or its main move speaks for it, so only another verdict shakes it. */
  readonly isBacked?: boolean;
}

export interface Judged {
  readonly task: Task;
  readonly moves: MoveList;
  readonly replayed: Replay;
  /** What was guessed. */
  readonly doubts: readonly Doubt[];
  /** The other tasks that the moves may have been meant for, under which they are judged otherwise. */
  readonly rivals: readonly { readonly doubt: Doubt; readonly task: Task }[];
}

const USUAL_NAMES = ['123', '012', 'ABC', 'abc', 'XYZ', 'xyz'];

/** The names that were seen, then those that were given, then one that goes with them. */
function threeNames(seen: readonly string[], given: readonly string[]): PegNames {
  const names = [...seen];
  for (const name of given) if (findName(name, names) === undefined) names.push(name);
  const stem = itemAt(names, 0).slice(0, -1);
  const series = USUAL_NAMES.map((ends) => [...ends].map((end) => stem + end));
  const usual = series.find((each) => names.every((name) => each.includes(name))) ?? [];
  const [first, second, third] = new Set([...names, ...usual, '?', '??']);
  return checkPegNames([first, second, third] as PegNames);
}

function disksOf(found: Found, called: number | undefined): Guess<number> {
  const { count, trial, shownDisks } = found;
  const named = largestNamed(found);
  // A few disks that wander for as long as a taller tower takes are no solution.
  const wanders = isFullLength(count) && trial.shortest < count;
  const solved = trial.gathered === undefined || wanders ? 0 : trial.disks;
  if (shownDisks !== undefined) return { value: shownDisks };
  // A program may number its disks from 0.
  if (called !== undefined) return { value: Math.max(called, solved) };
  // One wrong number in an otherwise complete list does not add disks.
  const isMisnamed = most(found.disk, (disk, move) => disk > 0 && disk !== trial.taken[move]);
  if (solved > 0 && (named <= solved || !isMisnamed)) return { value: solved };
  if (count === 2 ** named - 1) return { value: named };
  const value = Math.max(named || Math.round(Math.log2(count + 1)), trial.disks);
  const fewest = found.trial.gathered === undefined ? value - 1 : trial.disks;
  const rivals = [fewest, value + 1].filter(
    (disks) => disks !== value && disks >= (named || 1) && disks <= MAX_DISKS,
  );
  return { value, rivals, isBacked: named > 0 || isFullLength(count) };
}

function startOf(found: Found, disks: number, called: Peg | undefined): Guess<Peg> {
  const { trial, count } = found;
  const first = PEGS[itemAt(found.from, 0)];
  const main = PEGS[found.mainMove(disks)?.from ?? STRAY];
  if (
    first !== undefined &&
    (found.shownDisks !== undefined ||
      (trial.shortest === count && count >= TWO_DISKS && trial.gathered !== undefined))
  )
    return { value: first };
  if (called !== undefined && (called === first || called === main)) return { value: called };
  const witnesses = [...new Set([called, first, main])].filter((peg) => peg !== undefined);
  const [value = 0, ...rivals] = witnesses;
  if (rivals.length > 0) return { value, rivals };
  const isShown =
    trial.shortest > 1 ||
    trial.taken.length === count ||
    (first === main && main !== undefined && !found.lacksSources);
  return { value, rivals: isShown ? [] : PEGS.filter((peg) => peg !== value) };
}

function targetOf(found: Found, disks: number, start: Peg, called: Peg | undefined): Guess<Peg> {
  const isOther = (peg: number | undefined): peg is Peg =>
    peg !== start && PEGS.includes(peg as Peg);
  const { gathered, disks: moved } = found.trial;
  const shown = [moved === disks ? gathered : undefined, called, found.to[found.ownMove]].find(
    isOther,
  );
  if (shown !== undefined) return { value: shown };
  const main = found.mainMove(disks)?.to;
  const first = found.to[0];
  // The smallest disk of an odd tower goes to the target first, and that of an even one to the spare.
  const byParity = isOther(first) && disks % 2 === 0 ? sparePeg(start, first) : first;
  const value = [main, byParity, 2, 1].find(isOther) as Peg;
  return { value, rivals: [sparePeg(start, value)], isBacked: value === main };
}

/** The pegs from left to right: letters and numbers in their order, words from start to target. */
function standingOrder(names: PegNames, from: Peg, to: Peg): Peg[] {
  if (!areSeries(names)) return [from, sparePeg(from, to), to];
  return [...PEGS].sort((one, other) => (names[one] < names[other] ? -1 : 1));
}

function listOf({ from, to, disk, count }: Found, standing: readonly Peg[]): MoveList {
  return {
    length: count,
    at: (index) => ({
      disk: Number.isNaN(disk[index]) ? undefined : disk[index],
      from: standing[from[index] ?? STRAY],
      to: standing[to[index] ?? STRAY],
    }),
  };
}

/** Whether something that is said under one task is false under another. */
function contradicts(own: Diagnosis, other: Diagnosis, isBacked = false): boolean {
  const findings = isBacked ? [] : (['detour', 'wrongDisk', 'illegal'] as const);
  const differs = findings.some((kind) => own[kind] && own[kind].move !== other[kind]?.move);
  return differs || own.verdict !== other.verdict;
}

/** Judges moves by the task that the options give, then the call, and then the moves themselves. */
export function judge(found: Found, options: Known, call: Known): Judged {
  const names = threeNames(found.names, [...options.names, ...call.names]);
  const pegOf = (key: string, name?: string): Peg | undefined =>
    name === undefined ? undefined : PEGS[names.indexOf(readChoice(key, name, names))];
  const called = (name?: string): Peg | undefined => PEGS[names.indexOf(name ?? '')];
  const given = <Value>(value?: Value): Guess<Value> | undefined =>
    value === undefined ? undefined : { value };
  const disks = given(options.disks) ?? disksOf(found, call.disks);
  const start =
    given(pegOf('from', options.start)) ?? startOf(found, disks.value, called(call.start));
  const targetFor = (count: number, from: Peg): Guess<Peg> =>
    given(pegOf('to', options.target)) ?? targetOf(found, count, from, called(call.target));
  const target = targetFor(disks.value, start.value);

  const order = standingOrder(names, start.value, target.value);
  const standing = PEGS.map((peg) => order.indexOf(peg) as Peg);
  const pegs = order.map((peg) => names[peg]) as readonly string[] as PegNames;
  const taskOf = (count: number, from: Peg, to = targetFor(count, from).value): Task => ({
    disks: count,
    pegs,
    from: itemAt(standing, from),
    to: itemAt(standing, to),
  });
  if (start.value === target.value)
    throw new Refusal({ code: 'pegs-equal', name: names[start.value], pegs: names });
  const task = taskOf(disks.value, start.value);
  const moves = listOf(found, standing);
  const replayed = replay(task, moves);

  const guesses = [
    ['disks', disks, disks.rivals?.map((count) => taskOf(count, start.value))],
    ['start', start, start.rivals?.map((from) => taskOf(disks.value, from))],
    ['target', target, target.rivals?.map((to) => taskOf(disks.value, start.value, to))],
  ] as const;
  const doubts = guesses.flatMap(([doubt, , tasks]) => (tasks?.length ? [doubt] : []));
  const rivals = guesses.flatMap(([doubt, { isBacked }, tasks = []]) =>
    tasks
      .filter((other) => other.from !== other.to)
      .filter((other) => contradicts(replayed.diagnosis, replay(other, moves).diagnosis, isBacked))
      .map((other) => ({ doubt, task: other })),
  );
  return { task, moves, replayed, doubts, rivals };
}
