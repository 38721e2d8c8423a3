import { holds, type Condition } from './conditions';
import type { Site } from './model';
import { target, type Target } from './search';

export interface Breakpoint {
  readonly site: Site;
  readonly condition: Condition;
}

/** A site has one breakpoint at most. */
export function breakpointTarget(breakpoints: readonly Breakpoint[]): Target {
  const conditions = new Map(breakpoints.map(({ site, condition }) => [site, condition]));
  return target((step, call) => {
    const condition = conditions.get(step.site);
    return condition !== undefined && holds(condition, call.args);
  });
}
