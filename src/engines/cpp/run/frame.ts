import { UNSET, type Encoded, type Gone } from '../../../trace/encoded';
import type { Alias } from '../../../trace/model';
import { HIDDEN } from '../../../trace/variables';
import { namesAt, type Named } from './scope';
import type { Local, Place, Routine } from '../ir/plan';
import { isObjectType, POINTER_BYTES, type Type } from '../ir/type';
import type { Mark } from '../source/outline';
import { isBounded, type Block, type Typed } from '../values/blocks';
import type { Heap } from '../values/heap';
import { UNSET_WORD } from '../values/memory';
import type { Mirror } from '../values/mirror';
import { isSame } from '../values/scalars';

export type Changes = Record<string, Encoded | Gone>;

/** A local that has been declared. */
export interface Live extends Typed {
  readonly local: Local;
  /** What it was last bound to. */
  value?: Encoded;
  /** Whether that holds until it is declared again, as an object or a cell does. */
  isFixed?: boolean;
  /** For a number or a pointer of four bytes, the bits that `value` stands for. */
  word?: number;
  rest?: Mirror;
  alias?: Alias;
}

/** A call that has begun. */
export class Frame {
  readonly lives: (Live | undefined)[] = [];
  blocks: Block[] = [];
  place: Place | undefined;
  mark: Mark;
  /**
   * `due`: the line has no step yet. `shown`: it has one, and gets another if it does more.
   * `over`: whatever runs next is a new step, even on this line. `new`: the call has no step yet.
   */
  state: 'new' | 'due' | 'shown' | 'over' = 'new';
  /** Whether a caller in C uses its result. */
  isWanted = false;
  #visible: readonly Named[] = [];
  /** What the trace has for each of those. */
  #shown: (Encoded | undefined)[] = [];

  constructor(
    private readonly heap: Heap,
    public routine: Routine,
    /** It lies below that of its caller. */
    public address: number,
  ) {
    this.mark = routine.mark;
  }

  /** The locals that its code can name. */
  get visible(): Live[] {
    return this.#visible
      .map(({ name, slot }) => (name.endsWith(HIDDEN) ? undefined : this.lives[slot]))
      .filter((live) => live !== undefined);
  }

  declare(local: Local, type: Type, address: number): void {
    this.#letGo(this.lives[local.slot]);
    this.lives[local.slot] = {
      local,
      type,
      address,
      value: undefined,
      isFixed: false,
      word: undefined,
    };
  }

  /** What the names have been bound to since the last time. */
  changes(place = this.place): Changes | 0 {
    if (!place) return 0;
    const [visible, before] = [namesAt(this.routine, place), this.#visible];
    let changes: Changes | undefined;
    if (visible !== before) {
      const shown = this.#shown;
      const places = visible.map(({ name }) => before.findIndex((other) => other.name === name));
      before.forEach(({ name }, at) => {
        if (shown[at] !== undefined && !places.includes(at)) (changes ??= {})[name] = [];
      });
      [this.#visible, this.#shown] = [
        visible,
        places.map((at) => (at < 0 ? undefined : shown[at])),
      ];
    }
    for (let at = 0; at < visible.length; at++) {
      const { name, slot } = visible[at] as Named;
      const live = this.lives[slot];
      const value = live && this.bindingOf(live);
      if (value === undefined || isSame(value, this.#shown[at])) continue;
      (changes ??= {})[name] = this.#shown[at] = value;
    }
    return changes ?? 0;
  }

  /** A reference stands for what it refers to. Nothing, if it has yet to be bound. */
  referentOf(live: Live): Typed | undefined {
    const { type, address } = live;
    if (type.kind !== 'pointer' || !type.isReference) return live;
    const target = this.heap.memory.word(address);
    if (target === UNSET_WORD) return undefined;
    return this.heap.pointers.spotOf({ type: type.target, address: target }, 'one');
  }

  bindingOf(live: Live): Encoded {
    const isCurrent = live.isFixed || live.word === this.heap.memory.word(live.address);
    return isCurrent ? (live.value as Encoded) : (live.value = this.#read(live));
  }

  #read(live: Live): Encoded {
    const { heap } = this;
    const { escapes, reach } = live.local;
    const referent = this.referentOf(live);
    if (!referent) return UNSET;
    const { type, address } = referent;
    const isShared = escapes || referent !== live;
    if (isShared || type.kind === 'text') {
      const value = isShared ? this.#sharedAt(referent, reach) : heap.valueAt(type, address);
      // Whatever could change a string would have made it escape.
      live.isFixed = value !== UNSET;
      return value;
    }
    const word = heap.memory.word(address);
    if (type.size === POINTER_BYTES) live.word = word;
    if (type.kind !== 'pointer') return heap.valueAt(type, address);
    this.#letGo(live);
    return heap.pointers.valueOf(type, word, reach, (rest) => (live.rest = rest));
  }

  /** An array may be a row of a table, whose extent it must share. */
  #sharedAt(spot: Typed, reach: Local['reach']): Encoded {
    const { heap } = this;
    return spot.type.kind === 'array'
      ? heap.pointers.objectAt(spot).reference
      : heap.sharedAt(spot.type, spot.address, reach);
  }

  /** As `bindingOf`, but what a cell holds in place of the cell. */
  valueOf(live: Live): Encoded {
    const [binding, referent] = [this.bindingOf(live), this.referentOf(live)];
    if (!referent || (referent === live && !live.local.escapes) || isObjectType(referent.type))
      return binding;
    return this.heap.valueAt(referent.type, referent.address, live.local.reach);
  }

  /** Gives up its memory. */
  close(): void {
    for (const live of this.lives) this.#letGo(live);
    this.drop(() => true);
  }

  /** Some variables are about to be destroyed, and keep the values that they have now. */
  retire(isEnding: (block: Block) => boolean): void {
    const ending = this.blocks.filter(isEnding);
    if (ending.length === 0) return;
    for (const live of this.lives) {
      if (!live?.local.name || !ending.some(({ from }) => from === live.address)) continue;
      this.bindingOf(live);
      live.isFixed = true;
    }
    this.heap.settle();
    this.drop(isEnding);
  }

  drop(isEnding: (block: Block) => boolean): void {
    if (this.blocks.length === 0) return;
    for (const block of this.blocks.filter(isEnding)) {
      // The guard after an array goes with it.
      this.heap.release({ from: block.from, to: block.to + Number(isBounded(block)) });
      this.heap.blocks.remove(block);
    }
    this.blocks = this.blocks.filter((block) => !isEnding(block));
  }

  #letGo(live: Live | undefined): void {
    if (!live?.rest) return;
    this.heap.pointers.letGo(live.rest);
    live.rest = undefined;
  }
}
