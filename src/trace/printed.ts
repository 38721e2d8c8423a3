import { countWhile, itemAt, memoised } from './lists';
import type { Trace } from './model';
import { seekOutput, type Position } from './position';
import { forEachStep } from './walk';

/** The text that a program printed, and where each piece and line of it lies. */
export class Printed {
  readonly text: string;
  readonly #trace: Trace;
  /** For each output, the length of the text once it is printed. */
  readonly #ends: number[] = [];
  readonly #lineStarts: number[] = [];

  constructor(trace: Trace) {
    const pieces: string[] = [];
    let length = 0;
    forEachStep(trace.root, ({ output }) => {
      if (typeof output !== 'string') return;
      pieces.push(output);
      this.#ends.push((length += output.length));
    });
    this.#trace = trace;
    this.text = pieces.join('');
    for (let start = 0; start < length; start = this.text.indexOf('\n', start) + 1 || length) {
      this.#lineStarts.push(start);
    }
  }

  get lineCount(): number {
    return this.#lineStarts.length;
  }

  lengthBy({ outputs }: Position): number {
    return this.#ends[Number(outputs) - 1] ?? 0;
  }

  /** How many lines have been begun. */
  linesBy(position: Position): number {
    const length = this.lengthBy(position);
    return countWhile(this.#lineStarts, (start) => start < length);
  }

  /** As much of a line as has been printed. Lines count from 1. */
  lineBy(position: Position, line: number): string {
    const end = Math.min(this.#endOf(line), this.lengthBy(position));
    return this.text.slice(itemAt(this.#lineStarts, line - 1), end).replace(/\r?\n$/, '');
  }

  /** The step that finished a line. */
  stepOfLine(line: number): bigint {
    return this.stepReaching(this.#endOf(line));
  }

  /** The step after which the text is at least `length` long. */
  stepReaching(length: number): bigint {
    const before = countWhile(this.#ends, (end) => end < length);
    return seekOutput(this.#trace, BigInt(before + 1)).step;
  }

  #endOf(line: number): number {
    return this.#lineStarts[line] ?? this.text.length;
  }
}

export const printedBy = memoised((trace: Trace) => new Printed(trace));
