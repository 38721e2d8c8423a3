import { itemAt } from './lists';
import { makeCall, MAX_DEPTH } from './model';
import type { Call, Entry, Exit, Site, Step, Variables } from './model';

interface OpenCall {
  readonly entry: Entry;
  readonly body: (Step | Call)[];
}

/** Thrown by `Recorder.call` to unwind a recursion that has passed `MAX_DEPTH`. */
export class DepthLimit extends Error {}

/** Builds records from what a running function reports. */
export class Recorder {
  readonly #open: OpenCall[] = [];
  readonly #finished: Map<string, Call> | undefined;
  #root: Call | undefined;

  /** With `share`, `call` reuses the record of an equal call, which is right for pure functions. */
  constructor({ share }: { share: boolean }) {
    this.#finished = share ? new Map() : undefined;
  }

  /** How many calls are open. */
  get depth(): number {
    return this.#open.length;
  }

  /** Records one whole call. `run` reports its steps and gives the site it returns from. */
  call(name: string, args: Variables, site: Site, run: () => Site): void {
    const key = JSON.stringify([name, args]);
    const known = this.#finished?.get(key);
    if (known) return this.#attach(known);
    if (this.depth === MAX_DEPTH) throw new DepthLimit();
    this.enter({ name, args }, { kind: 'call', site });
    const call = this.leave({ kind: 'return', site: run() }, { end: 'returned' });
    this.#finished?.set(key, call);
  }

  enter(entry: Entry, first: Step): void {
    this.#open.push({ entry, body: [first] });
  }

  step(step: Step): void {
    itemAt(this.#open, this.depth - 1).body.push(step);
  }

  leave(last: Step, exit: Exit): Call {
    this.step(last);
    return this.#close(exit);
  }

  /** Cuts whatever is still open and gives the outermost call. */
  finish(): Call {
    while (this.depth > 0) this.#close({ end: 'cut' });
    if (!this.#root) throw new Error('Nothing was recorded');
    return this.#root;
  }

  #close(exit: Exit): Call {
    const { entry, body } = itemAt(this.#open, this.depth - 1);
    this.#open.pop();
    // A copy has none of the spare room that a growing array keeps.
    const call = makeCall(entry, body.slice(), exit);
    this.#attach(call);
    return call;
  }

  #attach(call: Call): void {
    const caller = this.#open.at(-1);
    if (caller) caller.body.push(call);
    else this.#root = call;
  }
}
