import { compares, conditionText, isOfTwo, isOrdering, mapComparisons } from './conditions';
import { notNumber, strayIn, type Comparison, type Condition } from './conditions';
import type { Plain } from './values';
import { findName } from './names';
import { Refusal } from './refusal';

declare module './refusal' {
  interface Problems {
    'condition-name': { name: string; names: readonly string[] };
    /** `values` is empty where there are too many to list. */
    'condition-value': { name: string; value: string; values: readonly string[] };
    'condition-not-ordered': { name: string };
    'condition-contradicts': { text: string };
  }
}

/** The variables that a condition may compare, each with the values that it takes. */
export type Scope = ReadonlyMap<string, readonly Plain[]>;

const MAX_VALUES_LISTED = 6;

const isNumeric = (value: Plain): boolean => !Number.isNaN(+value);

/** A number may turn up with more disks or another input. Any other value must be known. */
function faultOf(comparison: Comparison, taken: readonly Plain[]): Refusal | undefined {
  const { name, value } = comparison;
  if (isOfTwo(comparison) && !isOrdering(comparison)) return undefined;
  if (isOrdering(comparison)) {
    return taken.some(isNumeric) ? undefined : new Refusal({ code: 'condition-not-ordered', name });
  }
  const areNumbers = taken.map((one) => typeof one === 'number');
  if (isNumeric(value) && areNumbers.includes(true)) return undefined;
  if (taken.some((one) => compares({ ...comparison, operator: '=' }, one))) return undefined;
  if (!areNumbers.includes(false)) return notNumber(comparison);
  const values = taken.length > MAX_VALUES_LISTED ? [] : taken.map(String);
  return new Refusal({ code: 'condition-value', name, value, values });
}

/** Comparisons change their outcome only at their own values, so these few stand for all. */
function canAllHold(comparisons: readonly Comparison[]): boolean {
  const named = comparisons.map(({ value }) => (isNumeric(value) ? +value : value));
  const numbers = named.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const between = numbers.map((number, index) => (number + (numbers[index + 1] ?? number)) / 2);
  return [...named, ...between, -Infinity, Infinity].some((value) =>
    comparisons.every((comparison) => compares(comparison, value)),
  );
}

function refuseContradiction(condition: Condition): void {
  const comparisons = condition.filter((term) => 'name' in term).filter((term) => !isOfTwo(term));
  for (const name of new Set(comparisons.map(({ name }) => name))) {
    const together = comparisons.filter((comparison) => comparison.name === name);
    if (canAllHold(together)) continue;
    throw new Refusal({ code: 'condition-contradicts', text: conditionText(together) });
  }
  for (const term of condition) if ('anyOf' in term) term.anyOf.forEach(refuseContradiction);
}

/** The condition in the scope's own names. One that cannot hold is refused. */
export function checkCondition(condition: Condition, scope: Scope): Condition {
  const names = [...scope.keys()];
  const checked = mapComparisons(condition, (typed) => {
    const name = findName(typed.name, names);
    if (!name) throw new Refusal({ code: 'condition-name', name: typed.name, names });
    const comparison = { ...typed, name };
    const fault = faultOf(comparison, scope.get(name) ?? []);
    if (fault) throw strayIn(comparison) ?? fault;
    return comparison;
  });
  refuseContradiction(checked);
  return checked;
}
