import * as v from 'valibot';
import { loadStored, store } from './storage';

const STORAGE_KEY = 'impera.dividers';
const VERSION = 1;

const share = v.pipe(v.number(), v.gtValue(0), v.maxValue(1));
const schema = v.object({ shares: v.record(v.string(), v.array(share)) });
type Shares = Readonly<Record<string, readonly number[] | undefined>>;

const stored = (): Shares => loadStored('localStorage', STORAGE_KEY, schema)?.shares ?? {};

/** Where the user has put dividers: for each row or column, the share of it that each place has. */
class Dividers {
  #shares = $state.raw(stored());

  sharesIn(group: string): readonly number[] | undefined {
    return this.#shares[group];
  }

  /** With no shares, the places take the room that they need again. */
  move(group: string, shares: readonly number[] | undefined): void {
    this.#shares = { ...this.#shares, [group]: shares };
    // Another tab may have moved other dividers.
    const all = { ...stored(), [group]: shares };
    store('localStorage', STORAGE_KEY, { version: VERSION, shares: all });
  }
}

export const dividers = new Dividers();
