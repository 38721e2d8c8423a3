import { distinct, narrow } from '../../trace/groups';
import { areSeries, type Found } from './found';
import type { Known } from './known';
import type { Candidate } from './learn';
import { isFullLength, THREE_DISKS, tryMoves, TWO_DISKS } from './trial';

/** The source comes first. The other order is worth a look only if it stays legal for longer. */
export function withoutIdleTurns<Item extends Candidate>(
  all: readonly Item[],
  known: Known,
): Item[] {
  const legal = ({ found }: Item): number => tryMoves(found, found.pegOf(known.start)).taken.length;
  const usual = all.filter(({ isTurned }) => !isTurned);
  // A first move is legal from some start, and often a second.
  const toBeat = Math.max(known.start === undefined ? TWO_DISKS - 1 : 0, ...usual.map(legal));
  return [...usual, ...all.filter((each) => each.isTurned && legal(each) > toBeat)];
}

/** `n = A -> C` may be a heading, or a prompt and the first move. Where both remain, the heading is first. */
export function readPrompt(found: Found, withoutIt: () => Found, known: Known): Found[] {
  if (!found.prompted || found.trial.shortest >= TWO_DISKS) return [found];
  const rest = withoutIt();
  if (rest.trial.shortest >= TWO_DISKS) return [rest];
  // A heading states the task, which the move in the middle of a whole list repeats.
  const [from, to, middle] = [
    found.from[0],
    found.to[0],
    2 ** Math.floor(Math.log2(rest.count)) - 1,
  ];
  const differs = (name?: string, peg?: number): boolean => !!name && found.pegOf(name) !== peg;
  if (differs(known.start, from) || differs(known.target, to)) return [found];
  const isRepeated = rest.from[middle] === from && rest.to[middle] === to;
  if (rest.count > 1 && isRepeated !== isFullLength(rest.count)) return [rest, found];
  return [isRepeated ? rest : found];
}

/** Whether the moves are too right to be so by chance. */
function isProven(
  { found, isTurned, isInterwoven }: Candidate,
  { disks, start, target }: Known,
): boolean {
  const { trial, count, names, from, disk } = found;
  const isWhole = trial.gathered !== undefined && (disks ?? trial.disks) === trial.disks;
  // The moves of the larger disks alone solve a smaller tower, and so do those of the smallest.
  const endsElsewhere = isWhole && target !== undefined && trial.gathered !== found.pegOf(target);
  if (!isTurned)
    return (
      trial.shortest === count &&
      disk[0] !== 2 &&
      !endsElsewhere &&
      (isWhole || count >= THREE_DISKS)
    );
  // Two misordered calls from A to C print the way from C to A, with every move turned round.
  const [first = '', last = ''] = [from[0], trial.gathered].map((peg) => names[peg ?? 0]);
  const goesBack = start === undefined && areSeries(names) && first > last;
  return isWhole && count >= (isInterwoven ? THREE_DISKS : TWO_DISKS) && !goesBack;
}

/** Whether the outermost call's own move goes where it is known to go. */
function fitsTask(found: Found, { disks, start, target }: Known): boolean {
  const move = found.mainMove(disks);
  const fits = move !== undefined && move.from === found.pegOf(start);
  return fits && (target === undefined || move.to === found.pegOf(target));
}

/**
 * The readings that remain. Only a whole solution, or what is known of the task, rules one out:
 * that another makes a list look less wrong does not.
 */
export function remaining(all: readonly Candidate[], known: Known): readonly Candidate[] {
  if (all.length < 2) return all;
  const proven = all.filter((each) => isProven(each, known));
  if (proven.length > 0) return narrow(proven, ({ found }) => found.count).slice(0, 1);
  return distinct(
    narrow(all, ({ found, isTurned }) => !isTurned && fitsTask(found, known)),
    ({ found: { names, from, to } }) =>
      String([from, to].map((pegs) => pegs.map((peg) => names[peg]))),
  );
}
