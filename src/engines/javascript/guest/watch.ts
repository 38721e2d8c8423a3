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
  readonly firstKeys: string[];
  readonly names: Layout['names'];
  readonly roles: Layout['roles'];
  readonly isConstant: boolean;
  private readonly moves = new Map<Plan, Move>();

  constructor({ names, roles, isConstant }: Layout) {
    this.firstKeys = names.map((name) => `"${name}":`);
    this.keys = this.firstKeys.map((key) => `,${key}`);
    this.names = names;
    this.roles = roles;
    this.isConstant = isConstant;
  }

  moveFrom(old: Plan): Move {
    let move = this.moves.get(old);
    if (!move) {
      const { names } = old;
      const origins = this.names.map((name) => names.indexOf(name));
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
  // One is made at every call, and QuickJS is slow to define fields.
  /** The plan that `values` and `shown` follow. */
  declare known: Plan;
  declare values: unknown[];
  declare private shown: boolean[];
  /** Nothing can change until the layout does, so there is no need to look. */
  declare isSettled: boolean;
  /** After `start`: the variables that are no plain arguments, as JSON with a comma before each. */
  declare others: string;
  /** Set when a variable comes or ceases to hold a function. */
  declare boundDefinition: boolean;
  declare private readonly heap: Heap;
  declare private plan: Plan;
  declare private read: Reader;

  constructor(heap: Heap, plan: Plan, read: Reader) {
    this.heap = heap;
    this.plan = plan;
    this.read = read;
  }

  /** Begins a call, and gives its arguments as the inside of a JSON object. */
  start(): string {
    const { heap, plan } = this;
    const { keys, roles } = (this.known = plan);
    const shown: boolean[] = (this.shown = []);
    const values = (this.values = this.read());
    let args = '';
    let others = '';
    for (let index = 0; index < values.length; index++) {
      let value = values[index];
      const role = roles[index];
      shown[index] = true;
      if (typeof value === 'object' && Cell.is(value)) {
        others += keys[index] + value.json();
        value = value.value;
      } else if (role !== 'parameter') {
        if (isShown(value, role, false)) others += keys[index] + heap.json(value);
        else shown[index] = false;
      }
      if (role === 'parameter') args += (args ? keys : plan.firstKeys)[index] + heap.json(value);
    }
    this.others = others;
    this.isSettled = plan.isConstant;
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
      if (typeof value === 'function' || typeof before === 'function') this.boundDefinition = true;
      json += this.update(index, value);
    }
    this.isSettled = plan.isConstant;
    return json;
  }

  private update(index: number, value: unknown): string {
    const { shown, plan } = this;
    const key = plan.keys[index] as string;
    const wasShown = shown[index] === true;
    shown[index] = true;
    if (typeof value === 'number') return key + this.heap.json(value);
    if (Cell.is(value)) return key + value.json();
    if (isShown(value, plan.roles[index], wasShown)) return key + this.heap.json(value);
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
      if (typeof values[place] === 'function') this.boundDefinition = true;
      if (shown[place]) json += `${known.keys[place]}[]`;
    }
    return json;
  }
}
