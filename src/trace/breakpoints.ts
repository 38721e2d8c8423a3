import type { Site, Value, Variables } from './model';
import { findName } from './names';
import { Refusal } from './refusal';
import { target, type Target } from './search';

declare module './refusal' {
  interface Problems {
    'condition-unreadable': { text: string };
    'condition-name': { name: string; names: readonly string[] };
    'condition-not-number': { text: string };
  }
}

const OPERATORS = {
  '=': '=',
  '==': '=',
  '===': '=',
  '!=': '≠',
  '!==': '≠',
  '<>': '≠',
  '≠': '≠',
  '<': '<',
  '<=': '≤',
  '≤': '≤',
  '>': '>',
  '>=': '≥',
  '≥': '≥',
} as const;

interface Comparison {
  readonly name: string;
  readonly operator: (typeof OPERATORS)[keyof typeof OPERATORS];
  readonly value: string;
}

/** Comparisons on a call's arguments, which must all hold. With none, it always holds. */
export type Condition = readonly Comparison[];

export interface Breakpoint {
  readonly site: Site;
  readonly condition: Condition;
}

const COMPARISON = /^([^\s=!<>≠≤≥]+)\s*(={1,3}|!==?|<>|[<>]=?|[≠≤≥])\s*(\S.*)$/;

/** Given the arguments' `names`, it refuses a comparison on any other. */
export function readComparison(clause: string, names?: readonly string[]): Comparison {
  const [, typed, sign, value] = COMPARISON.exec(clause) ?? [];
  if (!typed || !value) throw new Refusal({ code: 'condition-unreadable', text: clause });
  const name = names ? findName(typed, names) : typed;
  if (!name) throw new Refusal({ code: 'condition-name', name: typed, names: names ?? [] });
  const operator = OPERATORS[sign as keyof typeof OPERATORS];
  if (operator !== '=' && operator !== '≠' && Number.isNaN(Number(value))) {
    throw new Refusal({ code: 'condition-not-number', text: clause });
  }
  return { name, operator, value };
}

/** Reads a condition such as `n = 3, from = B`, on the arguments called `names`. */
export function readCondition(text: string, names: readonly string[]): Condition {
  const clauses = text.split(/,|&&|\sand\s/i).map((clause) => clause.trim());
  return clauses.filter(Boolean).map((clause) => readComparison(clause, names));
}

export function conditionText(condition: Condition): string {
  return condition.map(({ name, operator, value }) => `${name} ${operator} ${value}`).join(', ');
}

/** Text is compared without its quotes or its letter case, so `from = b` finds `'B'`. */
function plain(value: Value): string {
  return String(value)
    .replace(/^(['"])(.*)\1$/, '$2')
    .toLowerCase();
}

function holds({ name, operator, value }: Comparison, args: Variables): boolean {
  const actual = Object.hasOwn(args, name) ? args[name] : undefined;
  if (actual === undefined) return false;
  const equal = typeof actual === 'number' ? actual === +value : plain(actual) === plain(value);
  switch (operator) {
    case '=':
      return equal;
    case '≠':
      return !equal;
    case '<':
      return +actual < +value;
    case '≤':
      return +actual <= +value;
    case '>':
      return +actual > +value;
    case '≥':
      return +actual >= +value;
  }
}

export function breakpointTarget(breakpoints: readonly Breakpoint[]): Target {
  return target((step, call) =>
    breakpoints.some(
      ({ site, condition }) =>
        site === step.site && condition.every((comparison) => holds(comparison, call.args)),
    ),
  );
}
