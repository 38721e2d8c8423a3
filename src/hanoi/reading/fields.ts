import { itemAt } from '../../trace/lists';
import { PEGS } from '../rules';
import { MAX_DISKS } from '../setup';
import { slotOf, type Row, type Shape } from './shapes';
import { best, groupBy, isNumber } from './tokens';

/** Which slots of a shape hold what. Without `from`, a move names its disk and its target. */
export interface Fields {
  readonly shape: Shape;
  readonly from?: number;
  readonly to: number;
  readonly disk?: number;
  /** Some number varies as a disk's might, but does not follow the disks that move. */
  readonly unmatched?: boolean;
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

const FORWARD_ARROW = /[-=]>|[→⇒⟶]/;
const BACKWARD_ARROW = /<[-=]|[←⇐⟵]/;

export function slotsOf({ model }: Shape): number[] {
  return model.slots.map((_, index) => index - model.slots.length);
}

export function valuesOf({ rows }: Shape, slot: number): string[] {
  return rows.map((row) => slotOf(row, slot) ?? '');
}

function changesOf(values: readonly string[]): number[] {
  return values.slice(1).map((value, index) => Number(value) - Number(values[index]));
}

/** Steps count up, and the steps that are left count down. Disks too may fall once. */
function counts(values: readonly string[]): boolean {
  const changes = changesOf(values);
  return (
    changes.every((change) => change > 0) ||
    (changes.length > 1 && changes.every((change) => change < 0))
  );
}

/** A clock or a share of the work may stand still, but never turns back as disks do. */
function drifts(values: readonly string[]): boolean {
  const changes = changesOf(values);
  return (
    values.length > TELLING_ROWS &&
    (changes.every((change) => change >= 0) || changes.every((change) => change <= 0))
  );
}

/** An arrow from one peg to the next means the same in every language. */
function defiesArrow({ model }: Shape, from: number, to: number): boolean {
  if (Math.abs(from - to) > 1) return false;
  const between = model.fixed.at(Math.min(from, to)) ?? '';
  const [signs = ''] = between.split(/\p{L}/u);
  const [forth, back] = [FORWARD_ARROW.test(signs), BACKWARD_ARROW.test(signs)];
  return forth !== back && forth !== from < to;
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
  // Where a logger adds numbers of its own, those that could be three pegs come first.
  const likely = possible.filter(
    (slot) => varies(slot) && new Set(valuesOf(shape, slot)).size <= PEGS.length + 1,
  );
  const pegs = [...possible.filter((slot) => !likely.includes(slot)), ...likely]
    .slice(-MOST_PEG_SLOTS)
    .sort((one, other) => one - other);
  const fixed = isLong ? pegs.filter((slot) => !varies(slot)) : [];
  const varying = pegs.filter((slot) => !fixed.includes(slot));
  const varyingBetween = (low: number, high: number): number =>
    varying.filter((slot) => slot > low && slot < high).length;
  const pointsBack = BACKWARD_ARROW.test(shape.model.key);
  return pegs.flatMap((to): Fields[] => [
    ...pegs.flatMap((from) => {
      if (from === to || defiesArrow(shape, from, to)) return [];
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
export function withDisk(
  fields: Fields,
  takenBy: (row: Row) => number,
  { isAlone, isLegal }: { isAlone: boolean; isLegal: boolean },
): Fields {
  const { shape, from, to } = fields;
  if (from === undefined) return fields;
  const taken = shape.rows.map(takenBy);
  const agreement = (slot: number): number => {
    const values = valuesOf(shape, slot).map(Number);
    const matches = (base: number): number =>
      values.filter((value, index) => value + base === taken[index]).length;
    return Math.max(matches(0), matches(1) - 0.5);
  };
  const meaningOf = (slot: number): 'disk' | 'unmatched' | 'other' => {
    const values = valuesOf(shape, slot);
    if (slot === from || slot === to || !values.every(isNumber)) return 'other';
    const holdsFor = (test: (value: number, row: Row, disk: number) => number): boolean =>
      new Set(
        shape.rows.map((row, index) => test(Number(values[index]), row, itemAt(taken, index))),
      ).size === 1;
    if (agreement(slot) >= values.length - 0.5) return 'disk';
    if (values.length === 1) return isAlone && Number(values[0]) <= MAX_DISKS ? 'disk' : 'other';
    const isConstant = holdsFor((value) => value);
    // The base case may have a line of its own, which always names the smallest disk.
    if (isConstant) return !isAlone && Number(values[0]) === 1 ? 'disk' : 'other';
    const isTelling = isAlone || values.length >= TELLING_ROWS;
    const isSparePeg =
      isTelling &&
      holdsFor((value, row) => value + Number(slotOf(row, from)) + Number(slotOf(row, to))) &&
      isNumber(slotOf(shape.model, to) ?? '');
    const areSmall =
      2 * values.filter((value) => Number(value) <= MAX_DISKS).length > values.length;
    if (!areSmall || counts(values) || isSparePeg) return 'other';
    const isDepth = isTelling && holdsFor((value, _, disk) => value + disk);
    // A program that misnames a disk does so each time; a measured time differs for one disk.
    const pairs = new Set(values.map((value, index) => `${taken[index]} ${value}`));
    const isUnrelated =
      isLegal && pairs.size > new Set(taken).size && 2 * agreement(slot) < values.length;
    return isDepth || isUnrelated || drifts(values) ? 'unmatched' : 'disk';
  };
  const meanings = groupBy(slotsOf(shape), meaningOf);
  const disk = best(meanings.get('disk') ?? [], agreement);
  return { ...fields, disk, unmatched: meanings.has('unmatched') };
}
