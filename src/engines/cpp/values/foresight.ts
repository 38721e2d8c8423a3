/** How much of a large array a run uses. */
export interface Use {
  /** For each pair of brackets, how many items. */
  counts: number[];
  /** Whether the items beyond are all given a new value, as by `memset`. */
  isRefilled: boolean;
}

/**
 * An array that grew as it was used would seem to change whenever it was read. So a run that finds
 * an array larger than it first showed is a rehearsal, and the next run starts with what it learnt.
 */
export class Foresight {
  readonly #uses = new Map<string, Use>();
  /** Whether the run can still be taken back. */
  isRehearsal = true;
  hasLearnt = false;

  /** Whether this run has been for nothing but to learn from. */
  get isTakenBack(): boolean {
    return this.isRehearsal && this.hasLearnt;
  }

  /** Arrays that lie at one address in turn share this. */
  of(typeName: string, address: number): Use {
    const key = `${address} ${typeName}`;
    const use = this.#uses.get(key) ?? { counts: [], isRefilled: false };
    this.#uses.set(key, use);
    return use;
  }
}
