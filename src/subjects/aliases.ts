import { fittedCall } from '../drawing/fitted-text';
import { swatchOf } from '../drawing/palette';
import type { Call, Trace } from '../trace/model';
import { seek, type Frame } from '../trace/position';
import type { Catalogue } from '../wording';

/** In characters. */
const MAX_OWNER = 24;

type Placed = Pick<Frame, 'call' | 'depth'>;

/** The variable that a reference parameter is. */
export interface Original {
  readonly name: string;
  /** The call whose variable it is. A global has none. */
  readonly owner?: Call;
  /** The owner's colour. */
  readonly swatch: number;
}

/** Which of some frames' parameters are variables of other frames, after a step. */
export class Aliasing {
  readonly #stack: readonly Frame[];
  readonly #lenders = new Set<number>();

  /** `frames` are those in sight. An owner may be any frame of the stack. */
  constructor(trace: Trace, frames: readonly Placed[], step: number) {
    for (const { call } of frames)
      for (const [, depth] of Object.values(call.aliases ?? {})) this.#lenders.add(depth);
    this.#stack = this.#lenders.size > 0 ? seek(trace, BigInt(step)).frames : [];
  }

  originalOf({ call: { aliases }, depth: own }: Placed, parameter: string): Original | undefined {
    const alias = aliases && Object.hasOwn(aliases, parameter) ? aliases[parameter] : undefined;
    if (!alias || alias[1] >= own) return undefined;
    const [name, depth] = alias;
    return { name, owner: this.#stack[depth - 1]?.call, swatch: swatchOf(depth) };
  }

  /** A frame has a colour while another frame's parameter is one of its variables. */
  swatchOf({ depth }: Placed): number | undefined {
    return this.#lenders.has(depth) ? swatchOf(depth) : undefined;
  }
}

export function originalText({ name, owner }: Original, { views: { stack } }: Catalogue): string {
  return owner ? stack.isOf(name, fittedCall(owner, MAX_OWNER)) : stack.isGlobal(name);
}
