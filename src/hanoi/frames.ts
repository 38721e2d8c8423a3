import { itemAt } from '../trace/lists';
import type { Site } from '../trace/model';
import { latestStep, type LiveFrame } from '../trace/position';
import { PEGS, type Peg } from './rules';
import type { Setup } from './setup';
import { goalOf, subGoal, type Goal } from './solver';
import { isTwoPeg, parametersOf, sitesOf, type Part, type Role, type SolverSite } from './variant';

const PART_AT: Partial<Record<Site, Part | 'base'>> = {
  'base-move': 'base',
  'base-return': 'base',
  'first-test': 'first',
  'first-call': 'first',
  move: 'move',
  'second-test': 'second',
  'second-call': 'second',
} satisfies Partial<Record<SolverSite, Part | 'base'>>;

/** Which of a call's three parts a site is in, or whether it is in the base case. */
export function partAt(site: Site): Part | 'base' | undefined {
  return PART_AT[site];
}

/** Where a waiting frame goes on when its sub-call returns. */
export function resumeSite({ variant }: Setup, frame: LiveFrame): Site {
  const sites = sitesOf(variant);
  return itemAt(sites, sites.indexOf(latestStep(frame).site as SolverSite) + 1);
}

/** One argument of a call about to be made: `to ← aux (B)`. */
export interface BoundPeg {
  readonly parameter: Role;
  readonly expression: string;
  readonly peg: Peg;
}

export interface Invocation {
  readonly part: 'first' | 'second';
  readonly goal: Goal;
  readonly pegs: readonly BoundPeg[];
}

/** The call that a frame is about to make or is waiting for. */
export function invocationOf(setup: Setup, frame: LiveFrame): Invocation | undefined {
  const { kind, site } = latestStep(frame);
  if (kind !== 'invoke') return undefined;
  const part = partAt(site) === 'first' ? 'first' : 'second';
  const goal = subGoal(setup, goalOf(setup, frame.call), part);
  const pegs = parametersOf(setup.variant).map((parameter) => {
    const passed = setup.variant[part][parameter];
    const expression = passed === 'aux' && isTwoPeg(setup.variant) ? '6 − from − to' : passed;
    return { parameter, expression, peg: goal[parameter] };
  });
  return { part, goal, pegs };
}

/** What each peg is to a call, left to right. The two-peg form has no name for its spare. */
export function rolesOfPegs({ variant }: Setup, goal: Goal): (Role | undefined)[] {
  return PEGS.map((peg) => parametersOf(variant).find((role) => goal[role] === peg));
}
