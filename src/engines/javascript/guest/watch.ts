import type { Layout, Reader } from '../protocol';
import { Cell, isShown } from './cell';
import type { Heap } from './heap';

const { is } = Object;
/** What a variable held before it came into scope. */
const UNSEEN = Symbol();

/** A layout, made ready for use at every step. */
export class Plan {
  /** Each name as a key of JSON, after a comma. */
  readonly keys: string[];
  private readonly moves = new Map<Plan, Move>();

  constructor(readonly layout: Layout) {
    this.keys = layout.names.map((name) => `,"${name}":`);
  }

  moveFrom(old: Plan): Move {
    let move = this.moves.get(old);
    if (!move) {
      const { names } = old.layout;
      const origins = this.layout.names.map((name) => names.indexOf(name));
      const lost = [...names.keys()].filter((place) => !origins.includes(place));
      const isExtension = lost.length === 0 && names.every((_, place) => origins[place] === place);
      this.moves.set(old, (move = { origins, lost, isExtension }));
    }
    return move;
  }
}

/** How the variables of one layout become those of another. */
interface Move {
  /** For each new place, the old one or -1. */
  readonly origins: readonly number[];
  readonly lost: readonly number[];
  /** The old ones all keep their places. */
  readonly isExtension: boolean;
}

/** Follows the variables of one frame, and tells which of them changed. */
export class Watch {
  /** The plan that `values` and `shown` follow. */
  known: Plan;
  values: unknown[] = [];
  private shown: boolean[] = [];
  /** Nothing can change until the layout does, so there is no need to look. */
  isSettled = false;
  /** After `start`: the variables that are no plain arguments, as JSON with a comma before each. */
  others = '';
  /** How often a variable has come or ceased to hold a function. */
  definitionChanges = 0;

  constructor(
    private readonly heap: Heap,
    private plan: Plan,
    private read: Reader,
  ) {
    this.known = plan;
  }

  /** Begins a call, and gives its arguments as JSON with a comma before each. */
  start(): string {
    const { heap, plan } = this;
    const shown: boolean[] = (this.shown = []);
    const { keys, layout } = (this.known = plan);
    const values = (this.values = this.read());
    let args = '';
    let others = '';
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      const key = keys[index] as string;
      const isParameter = layout.roles[index] === 'parameter';
      if (typeof value === 'object' && Cell.is(value)) {
        if (isParameter) args += key + heap.json(value.value);
        others += key + value.json();
        shown[index] = true;
      } else if (isParameter) {
        args += key + heap.json(value);
        shown[index] = true;
      } else if ((shown[index] = isShown(value, layout.roles[index], false))) {
        others += key + heap.json(value);
      }
    }
    this.others = others;
    this.isSettled = layout.isConstant;
    return args;
  }

  follow(plan: Plan, read: Reader): void {
    this.plan = plan;
    this.read = read;
    this.isSettled = false;
  }

  /** What changed since the last time, as JSON with a comma before each variable. */
  changes(): string {
    const { plan } = this;
    let json = plan === this.known ? '' : this.rearrange();
    const values = this.read();
    const old = this.values;
    this.values = values;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      const before = old[index];
      if (
        value === before ? value !== 0 || is(value, before) : value !== value && before !== before
      )
        continue;
      if (typeof value === 'function' || typeof before === 'function') this.definitionChanges++;
      json += this.update(index, value);
    }
    this.isSettled = plan.layout.isConstant;
    return json;
  }

  private update(index: number, value: unknown): string {
    const { shown, plan } = this;
    const key = plan.keys[index] as string;
    const wasShown = shown[index] === true;
    shown[index] = true;
    if (typeof value === 'number') return key + this.heap.json(value);
    if (Cell.is(value)) return key + value.json();
    if (isShown(value, plan.layout.roles[index], wasShown)) return key + this.heap.json(value);
    shown[index] = false;
    return wasShown ? `${key}[]` : '';
  }

  /** Moves to the new plan, and gives the removal of each variable that it lacks. */
  private rearrange(): string {
    const { known, plan, values, shown } = this;
    const { origins, lost, isExtension } = plan.moveFrom(known);
    this.known = plan;
    if (isExtension) {
      for (let index = values.length; index < origins.length; index++) values[index] = UNSEEN;
      return '';
    }
    this.values = [];
    this.shown = [];
    for (let index = 0; index < origins.length; index++) {
      const origin = origins[index] as number;
      this.values[index] = origin < 0 ? UNSEEN : values[origin];
      this.shown[index] = shown[origin] === true;
    }
    let json = '';
    for (let index = 0; index < lost.length; index++) {
      const place = lost[index] as number;
      if (typeof values[place] === 'function') this.definitionChanges++;
      if (shown[place]) json += `${known.keys[place]}[]`;
    }
    return json;
  }
}
