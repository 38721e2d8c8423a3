import { holds, type Condition } from './conditions';
import { isCall, type Call, type Site, type Step, type Trace } from './model';
import { operandAt } from './operands';
import { target, type Target } from './search';

export interface Breakpoint {
  readonly site: Site;
  readonly condition: Condition;
}

/** A return from the line that has just run is not another visit to that line. */
function endsItsLine(step: Step, { body }: Call): boolean {
  if (step.kind !== 'return') return false;
  const before = body.findLast((item): item is Step => !isCall(item) && item.kind !== 'return');
  return before?.site === step.site;
}

/** A site has one breakpoint at most. */
export function breakpointTarget(trace: Trace, breakpoints: readonly Breakpoint[]): Target {
  const conditions = new Map(breakpoints.map(({ site, condition }) => [site, condition]));
  return target((step, call, index) => {
    const condition = conditions.get(step.site);
    if (condition === undefined || endsItsLine(step, call)) return false;
    return holds(condition, (name, room) => operandAt(trace, { call, index }, name, room));
  });
}
