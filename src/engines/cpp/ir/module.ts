import type { Outline } from '../source/outline';
import type { Dialect } from '../toolchain/commands';
import type { Draft } from '../toolchain/draft';
import type { Metadata, Node } from './metadata';
import type { Plan } from './plan';

/** What the probes of all functions are worked out from. */
export interface Module {
  readonly dialect: Dialect;
  readonly draft: Draft;
  readonly outline: Outline;
  readonly metadata: Metadata;
  readonly plan: Plan;
  /** The symbols of the functions that are traced. */
  readonly traced: ReadonlySet<string>;
  /** By symbol, how many pairs of brackets each global takes. */
  readonly ranks: ReadonlyMap<string, number>;
}

/** The token at one of the compiler's locations. */
export function tokenAt({ outline, draft }: Module, location: Node): number {
  const line = location.number('line');
  return outline.tokenAt(line, draft.columnOf(line, location.number('column') || 1));
}
