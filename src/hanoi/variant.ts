import { memoised } from '../trace/lists';

/** What a peg is to one call. A peg's name never changes; its role does. */
export const ROLES = ['from', 'to', 'aux'] as const;
export type Role = (typeof ROLES)[number];

export type RoleOrder = readonly [Role, Role, Role];

export const ROLE_ORDERS: readonly RoleOrder[] = [
  ['from', 'to', 'aux'],
  ['from', 'aux', 'to'],
  ['to', 'from', 'aux'],
  ['to', 'aux', 'from'],
  ['aux', 'from', 'to'],
  ['aux', 'to', 'from'],
];

/** For each parameter of a sub-call, the caller's parameter that is passed to it. */
export type Binding = Readonly<Record<Role, Role>>;

/**
 * How the recursion stops.
 * - `one`: `n == 1` moves the disk and returns.
 * - `zero`: `n == 0` returns.
 * - `silent`: `n == 1` returns without moving.
 * - `none`: it does not.
 * - `guards`: each call stands under `n > 1`. This is the two-peg form, `hanoi(n, from, to)` on
 *   pegs 1 to 3, where the spare is `6 - from - to`.
 */
export type BaseCase = (typeof FREE_BASE_CASES)[number] | 'guards';

/** The base cases that go with any calls and any place of the move. */
export const FREE_BASE_CASES = ['one', 'zero', 'silent', 'none'] as const;

/** Where the move stands, relative to the two calls. */
export const MOVE_PLACES = ['before', 'between', 'after'] as const;
export type MovePlace = (typeof MOVE_PLACES)[number];

/** The few things in which textbooks' solvers, and learners' mistakes, differ. */
export interface Variant {
  readonly base: BaseCase;
  /** The order of the peg parameters, after `n`. */
  readonly order: RoleOrder;
  readonly first: Binding;
  readonly second: Binding;
  readonly place: MovePlace;
}

const classic: Variant = {
  base: 'one',
  order: ['from', 'to', 'aux'],
  first: { from: 'from', to: 'aux', aux: 'to' },
  second: { from: 'aux', to: 'to', aux: 'from' },
  place: 'between',
};

export const VARIANTS = {
  classic,
  zero: { ...classic, base: 'zero' },
  'two-peg': { ...classic, base: 'guards' },
  'silent-base': { ...classic, base: 'silent' },
  'swapped-first': { ...classic, first: { from: 'from', to: 'to', aux: 'aux' } },
  'swapped-second': { ...classic, second: { from: 'aux', to: 'from', aux: 'to' } },
  'move-first': { ...classic, place: 'before' },
  'no-base': { ...classic, base: 'none' },
} as const satisfies Record<string, Variant>;

export type VariantName = keyof typeof VARIANTS;

function sameBinding(one: Binding, other: Binding): boolean {
  return ROLES.every((role) => one[role] === other[role]);
}

function sameBody(one: Variant, other: Variant): boolean {
  return (
    one.place === other.place &&
    sameBinding(one.first, other.first) &&
    sameBinding(one.second, other.second)
  );
}

/** The name of a variant, whatever its parameter order, if it has one. */
export function variantName(variant: Variant): VariantName | undefined {
  return (Object.keys(VARIANTS) as VariantName[]).find(
    (name) => VARIANTS[name].base === variant.base && sameBody(VARIANTS[name], variant),
  );
}

/** Whether it makes the shortest solution for every number of disks. */
export function isCorrect(variant: Variant): boolean {
  return variant.base !== 'silent' && variant.base !== 'none' && sameBody(variant, classic);
}

export function isTwoPeg(variant: Variant): boolean {
  return variant.base === 'guards';
}

/** The peg parameters, in the order they are declared. */
export function parametersOf(variant: Variant): readonly Role[] {
  return isTwoPeg(variant) ? ['from', 'to'] : variant.order;
}

/** The three parts of a call. */
export type Part = 'first' | 'move' | 'second';

const PARTS: Record<MovePlace, readonly Part[]> = {
  before: ['move', 'first', 'second'],
  between: ['first', 'move', 'second'],
  after: ['first', 'second', 'move'],
};

export function partsOf(variant: Variant): readonly Part[] {
  return PARTS[variant.place];
}

/** The places where the solver takes a step. Saved traces and links store these names. */
export type SolverSite =
  | 'enter'
  | 'base-test'
  | 'base-move'
  | 'base-return'
  | 'first-test'
  | 'first-call'
  | 'move'
  | 'second-test'
  | 'second-call'
  | 'end';

const BASE_SITES: Record<BaseCase, readonly SolverSite[]> = {
  one: ['base-test', 'base-move', 'base-return'],
  zero: ['base-test', 'base-return'],
  silent: ['base-test', 'base-return'],
  none: [],
  guards: [],
};

/** A variant's sites, in the order they are written. */
export const sitesOf = memoised((variant: Variant): readonly SolverSite[] => {
  const parts = partsOf(variant).flatMap((part): SolverSite[] => {
    if (part === 'move') return ['move'];
    return isTwoPeg(variant) ? [`${part}-test`, `${part}-call`] : [`${part}-call`];
  });
  return ['enter', ...BASE_SITES[variant.base], ...parts, 'end'];
});
