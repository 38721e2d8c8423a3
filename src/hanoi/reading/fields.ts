import { itemAt } from '../../trace/lists';
import { MAX_DISKS } from '../setup';
import { slotOf, type Row, type Shape } from './shapes';
import { best, isNumber } from './tokens';

/** Which slots of a shape hold what. Without `from`, a move names its disk and its target. */
export interface Fields {
  readonly shape: Shape;
  readonly from?: number;
  readonly to: number;
  readonly disk?: number;
  /** How usual this order is, up to 1. It decides where legality does not. */
  readonly prior: number;
  /** The source does not come before the target. */
  readonly isUnusual: boolean;
}

const PRIOR = {
  targetFirst: 0.75,
  targetOnly: 0.6,
  perSlotBetween: 0.97,
  perSlotAfter: 0.98,
  thirdPeg: 0.9,
  fixedPeg: 0.8,
};
/** Pegs that are numbers are looked for among this many slots, from the end. */
const MOST_PEG_SLOTS = 5;
/** In fewer rows than this, a slot may keep its value or count up by chance. */
const TELLING_ROWS = 4;

function slotsOf({ model }: Shape): number[] {
  return model.slots.map((_, index) => index - model.slots.length);
}

function valuesOf({ rows }: Shape, slot: number): string[] {
  return rows.map((row) => slotOf(row, slot) ?? '');
}

function counts(values: readonly string[]): boolean {
  return values.every((value, index) => index === 0 || Number(value) > Number(values[index - 1]));
}

/** The smallest disk makes every other move, even in most wrong programs. No peg does that. */
function alternates(values: readonly string[]): boolean {
  const smallest = Number(values[0]);
  return (
    values.length > TELLING_ROWS &&
    values.every((value, index) =>
      index % 2 === 0 ? Number(value) === smallest : Number(value) > smallest,
    )
  );
}

/** Every way in which a shape could state a move. */
export function fieldChoices(shape: Shape, named: boolean): Fields[] {
  const isLong = shape.rows.length >= TELLING_ROWS;
  const varies = (slot: number): boolean => new Set(valuesOf(shape, slot)).size > 1;
  const holdsNumber = (slot: number): boolean => isNumber(slotOf(shape.model, slot) ?? '');
  const numbers = slotsOf(shape).filter(
    (slot) => holdsNumber(slot) && !(isLong && counts(valuesOf(shape, slot))),
  );
  const possible = named
    ? slotsOf(shape).filter((slot) => !holdsNumber(slot))
    : numbers.filter((slot) => !alternates(valuesOf(shape, slot)));
  const pegs = possible.slice(-MOST_PEG_SLOTS);
  const fixed = isLong ? pegs.filter((slot) => !varies(slot)) : [];
  const varying = pegs.filter((slot) => !fixed.includes(slot));
  const varyingBetween = (low: number, high: number): number =>
    varying.filter((slot) => slot > low && slot < high).length;
  const pointsBack = /<[-=]|←/.test(shape.model.key);
  return pegs.flatMap((to): Fields[] => [
    ...pegs.flatMap((from) => {
      if (from === to) return [];
      const isUnusual = from < to === pointsBack;
      const prior =
        (isUnusual ? PRIOR.targetFirst : 1) *
        ([from, to].some((slot) => fixed.includes(slot)) ? PRIOR.fixedPeg : 1) *
        (named && varying.length > 2 ? PRIOR.thirdPeg : 1) *
        PRIOR.perSlotBetween ** varyingBetween(Math.min(from, to), Math.max(from, to)) *
        PRIOR.perSlotAfter ** varyingBetween(Math.max(from, to), 0);
      return { shape, from, to, prior, isUnusual };
    }),
    ...(named && pegs.filter(varies).length > 1 ? [] : numbers)
      .filter((disk) => disk !== to && varies(disk) && varies(to))
      .map((disk) => ({ shape, to, disk, prior: PRIOR.targetOnly, isUnusual: true })),
  ]);
}

/** Adds the slot that names the disk, if one does. `takenBy` gives the disk a row really takes, or 0. */
export function withDisk(fields: Fields, takenBy: (row: Row) => number, isAlone: boolean): Fields {
  const { shape, from, to } = fields;
  if (from === undefined) return fields;
  const taken = shape.rows.map(takenBy);
  const agreement = (slot: number): number => {
    const values = valuesOf(shape, slot).map(Number);
    const matches = (base: number): number =>
      values.filter((value, index) => value + base === taken[index]).length;
    return Math.max(matches(0), matches(1) - 0.5);
  };
  const couldBeDisk = (slot: number): boolean => {
    const values = valuesOf(shape, slot);
    if (slot === from || slot === to || !values.every(isNumber)) return false;
    const holdsFor = (test: (value: number, row: Row, disk: number) => number): boolean =>
      new Set(
        shape.rows.map((row, index) => test(Number(values[index]), row, itemAt(taken, index))),
      ).size === 1;
    if (agreement(slot) >= values.length - 0.5) return true;
    if (values.length === 1) return isAlone && Number(values[0]) <= MAX_DISKS;
    const isConstant = holdsFor((value) => value);
    // The base case may have a line of its own, which always names the smallest disk.
    if (isConstant) return !isAlone && Number(values[0]) === 1;
    const isDepth =
      (isAlone || values.length >= TELLING_ROWS) && holdsFor((value, _, disk) => value + disk);
    const isSparePeg =
      (isAlone || values.length >= TELLING_ROWS) &&
      holdsFor((value, row) => value + Number(slotOf(row, from)) + Number(slotOf(row, to))) &&
      isNumber(slotOf(shape.model, to) ?? '');
    const areSmall =
      2 * values.filter((value) => Number(value) <= MAX_DISKS).length > values.length;
    return areSmall && !counts(values) && !isDepth && !isSparePeg;
  };
  return { ...fields, disk: best(slotsOf(shape).filter(couldBeDisk), agreement) };
}
