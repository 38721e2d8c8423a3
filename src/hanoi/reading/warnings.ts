import { slotsOf, valuesOf, type Fields } from './fields';
import { SHOWN_CHARACTERS } from './found';
import { slotOf } from './shapes';
import { isNumber } from './tokens';
import { pegName } from './weigh';

/** A line, and the move that it was read as. */
export interface Example {
  readonly text: string;
  readonly from: string;
  readonly to: string;
}

/** A choice that only someone who knows the language of the lines can confirm. */
export type Warning =
  | ({ readonly code: 'target-first' | 'peg-passed-over' } & Example)
  | { readonly code: 'constant-number'; readonly value: number }
  | { readonly code: 'other-number' };

function orderWarning({ shape, from, to, isUnusual }: Fields): Warning[] {
  if (from === undefined) return [];
  const [row = shape.model] = shape.rows;
  const pegAt = (slot: number): string => pegName(slotOf(row, slot) ?? '');
  const text = row.text.replace(/\s+/g, ' ').trim().slice(0, SHOWN_CHARACTERS);
  const example = { text, from: pegAt(from), to: pegAt(to) };
  if (isUnusual && to < from) return [{ code: 'target-first', ...example }];
  const pegs = new Set([...valuesOf(shape, from), ...valuesOf(shape, to)]);
  const isSpare = (slot: number): boolean =>
    new Set(valuesOf(shape, slot)).size > 1 &&
    shape.rows.every((each) => {
      const [spare = '', ...others] = [slot, from, to].map((place) => slotOf(each, place));
      return pegs.has(spare) && !others.includes(spare);
    });
  const isPassedOver = slotsOf(shape).some((slot) => slot < Math.max(from, to) && isSpare(slot));
  return isPassedOver ? [{ code: 'peg-passed-over', ...example }] : [];
}

function numberWarning({ shape, from, to, disk, unmatched }: Fields, disks: number): Warning[] {
  if (disk !== undefined || shape.rows.length < 2) return [];
  if (unmatched) return [{ code: 'other-number' }];
  return slotsOf(shape).flatMap((slot): Warning[] => {
    const [value = '', ...others] = new Set(valuesOf(shape, slot));
    const isConstant = slot !== from && slot !== to && others.length === 0 && isNumber(value);
    return isConstant && Number(value) <= disks
      ? [{ code: 'constant-number', value: Number(value) }]
      : [];
  });
}

/** At most one warning about the pegs, and one about the disks. */
export function warningsOf(wordings: readonly Fields[], disks: number): Warning[] {
  return [
    ...wordings.flatMap(orderWarning).slice(0, 1),
    ...wordings.flatMap((fields) => numberWarning(fields, disks)).slice(0, 1),
  ];
}
