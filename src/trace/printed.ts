import { countWhile, itemAt, memoised } from './lists';
import type { Trace } from './model';
import type { Position } from './position';
import { forEachStep } from './walk';

/** A text that a run wrote piece by piece, and the step that wrote each piece. */
export class Written {
  #text = '';
  readonly #steps: number[] = [];
  /** For each piece, the length of the text once it is written. */
  readonly #ends: number[] = [];

  get text(): string {
    return this.#text;
  }

  add(piece: string, step: number): void {
    this.#text += piece;
    this.#steps.push(step);
    this.#ends.push(this.#text.length);
  }

  lengthBy(position: Position): number {
    return this.lengthAt(Number(position.step));
  }

  lengthAt(now: number): number {
    return this.#ends[countWhile(this.#steps, (step) => step <= now) - 1] ?? 0;
  }

  /** The step after which the text is at least `length` long. */
  stepReaching(length: number): bigint {
    const before = countWhile(this.#ends, (end) => end < length);
    return BigInt(itemAt(this.#steps, before));
  }
}

/** What a program wrote to standard output. */
export const printedBy = memoised(({ root }: Trace) => {
  const printed = new Written();
  let step = 0;
  forEachStep(root, ({ output }) => {
    step++;
    if (typeof output === 'string') printed.add(output, step);
  });
  return printed;
});
