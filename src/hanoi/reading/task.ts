import { most } from '../../trace/groups';
import { itemAt } from '../../trace/lists';
import { findName, readChoice } from '../../trace/names';
import { Refusal } from '../../trace/refusal';
import { replay, type Diagnosis, type MoveList, type Replay } from '../replay';
import { PEGS, sparePeg, type Peg, type PegNames, type StatedMove, type Task } from '../rules';
import { checkPegNames, MAX_DISKS } from '../setup';
import { areSeries, type Found } from './found';
import type { Known } from './known';
import { isFullLength, largestNamed, STRAY, TWO_DISKS } from './trial';

/** A part of the reading that the text does not show. */
export type Doubt = 'disks' | 'start' | 'target' | 'wording';

/** A part of the task, then what else it could be. It is `backed` by the main move or the length. */
interface Guess<Value> {
  readonly values: readonly [Value, ...Value[]];
  readonly isBacked?: boolean;
}

export interface Played {
  readonly task: Task;
  readonly moves: MoveList;
  readonly replayed: Replay;
}

interface Judged extends Played {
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
  // A program may number its disks from 0.
  const known = shownDisks ?? (called && Math.max(called, solved));
  if (known) return { values: [known] };
  // One wrong number in an otherwise complete list does not add disks.
  const isMisnamed = most(found.disk, (disk, move) => disk > 0 && disk !== trial.taken[move]);
  if (solved > 0 && (named <= solved || !isMisnamed)) return { values: [solved] };
  if (count === 2 ** named - 1) return { values: [named] };
  const likely = Math.max(named || Math.round(Math.log2(count + 1)), trial.disks);
  const rivals = [trial.gathered === undefined ? likely - 1 : trial.disks, likely + 1].filter(
    (disks) => disks !== likely && disks >= (named || 1) && disks <= MAX_DISKS,
  );
  return { values: [likely, ...rivals], isBacked: named > 0 || isFullLength(count) };
}

function startOf(found: Found, disks: number, called: Peg | undefined): Guess<Peg> {
  const { trial, count, shownDisks, lacksSources } = found;
  const [first, main] = [found.from[0], found.mainMove(disks)?.from].map(
    (peg) => PEGS[peg ?? STRAY],
  );
  const isSolved = trial.gathered !== undefined && trial.shortest === count && count >= TWO_DISKS;
  if (first !== undefined && (isSolved || shownDisks)) return { values: [first] };
  if (called !== undefined && [first, main].includes(called)) return { values: [called] };
  const [likely = 0, ...rivals] = new Set([called, first, main].filter((peg) => peg !== undefined));
  const isShown =
    trial.shortest > 1 || trial.taken.length === count || (main === likely && !lacksSources);
  const others = rivals.length > 0 || isShown ? rivals : PEGS.filter((peg) => peg !== likely);
  return { values: [likely, ...others] };
}

function targetOf(found: Found, disks: number, start: Peg, called: Peg | undefined): Guess<Peg> {
  const isOther = (peg?: number): peg is Peg => peg !== start && PEGS.includes(peg as Peg);
  const gathered = found.trial.disks === disks ? found.trial.gathered : undefined;
  const shown = [gathered, called, found.ownMove?.to].find(isOther);
  if (shown !== undefined) return { values: [shown] };
  const [first, main] = [found.to[0], found.mainMove(disks)?.to];
  // The smallest disk of an odd tower goes to the target first, and that of an even one to the spare.
  const byParity = isOther(first) && disks % 2 === 0 ? sparePeg(start, first) : first;
  const likely = [main, byParity, 2, 1].find(isOther) as Peg;
  return { values: [likely, sparePeg(start, likely)], isBacked: likely === main };
}

/** Replays with the pegs as they stand: letters and numbers in order, words from start to target. */
function play(found: Found, { disks, pegs, from, to }: Task): Played {
  const order = areSeries(pegs)
    ? [...PEGS].sort((one, other) => (pegs[one] < pegs[other] ? -1 : 1))
    : [from, sparePeg(from, to), to];
  const places = PEGS.map((peg) => order.indexOf(peg) as Peg);
  const names = order.map((peg) => pegs[peg]) as readonly string[] as PegNames;
  const task = { disks, pegs: names, from: itemAt(places, from), to: itemAt(places, to) };
  const at = (move: number): StatedMove => ({
    disk: Number.isNaN(found.disk[move]) ? undefined : found.disk[move],
    from: places[found.from[move] ?? STRAY],
    to: places[found.to[move] ?? STRAY],
  });
  const moves = { length: found.count, at };
  return { task, moves, replayed: replay(task, moves) };
}

/** Whether what is said under a guess is false under its rival. A backed one yields only to a verdict. */
function contradicts(own: Diagnosis, other: Diagnosis, isBacked = false): boolean {
  const findings = isBacked ? [] : (['detour', 'wrongDisk', 'illegal'] as const);
  const differs = findings.some((kind) => own[kind] && own[kind].move !== other[kind]?.move);
  return differs || own.verdict !== other.verdict;
}

/** Judges moves by the task that the options give, then the call, and then the moves themselves. */
export function judge(found: Found, options: Known, call: Known): Judged {
  const pegs = threeNames(found.names, [...options.names, ...call.names]);
  const pegOf = (name = ''): Peg | undefined => PEGS[pegs.indexOf(name)];
  const given = (key: string, name?: string): Guess<Peg> | undefined =>
    name === undefined ? name : { values: [pegOf(readChoice(key, name, pegs)) as Peg] };
  const size: Guess<number> =
    options.disks === undefined ? disksOf(found, call.disks) : { values: [options.disks] };
  const [disks] = size.values;
  const start = given('from', options.start) ?? startOf(found, disks, pegOf(call.start));
  const [from] = start.values;
  const targetFor = (count: number, peg: Peg): Guess<Peg> =>
    given('to', options.target) ?? targetOf(found, count, peg, pegOf(call.target));
  const taskOf = (count: number, peg: Peg, to = targetFor(count, peg).values[0]): Task => ({
    disks: count,
    pegs,
    from: peg,
    to,
  });
  const target = targetFor(disks, from);
  if (from === target.values[0]) throw new Refusal({ code: 'pegs-equal', name: pegs[from], pegs });

  const played = play(found, taskOf(disks, from));
  const guesses = [
    ['disks', size, size.values.map((count) => taskOf(count, from))],
    ['start', start, start.values.map((peg) => taskOf(disks, peg))],
    ['target', target, target.values.map((to) => taskOf(disks, from, to))],
  ] as const;
  const rivals = guesses.flatMap(([doubt, { isBacked }, [, ...tasks]]) =>
    tasks
      .flatMap((task) => (task.from === task.to ? [] : { doubt, ...play(found, task) }))
      .filter(({ replayed }) =>
        contradicts(played.replayed.diagnosis, replayed.diagnosis, isBacked),
      ),
  );
  return {
    ...played,
    rivals,
    doubts: guesses.flatMap(([doubt, , tasks]) => (tasks[1] ? doubt : [])),
  };
}
