import { countWhile, itemAt, memoised } from './lists';
import type { Call, Trace } from './model';
import type { Position } from './position';
import { Written } from './printed';
import { forEachStep } from './walk';

/** Visits what a run wrote, in order. Of one step's two streams, standard error is taken first. */
export function forEachPiece(
  root: Call,
  visit: (text: string, isError: boolean, step: number) => void,
): void {
  let step = 0;
  forEachStep(root, ({ output, stderr }) => {
    step++;
    if (stderr) visit(stderr, true, step);
    if (output && typeof output === 'string') visit(output, false, step);
  });
}

/** Standard output and standard error as lines, which count from 1. No line mixes the two. */
class Transcript {
  readonly #written = new Written();
  readonly #lineStarts: number[] = [];
  readonly #areErrors: boolean[] = [];

  constructor(root: Call) {
    let isLineOpen = false;
    forEachPiece(root, (text, isError, step) => {
      const offset = this.#written.text.length;
      const goesOn = isLineOpen && this.#areErrors.at(-1) === isError;
      const after = (start: number): number => text.indexOf('\n', start) + 1 || text.length;
      for (let start = goesOn ? after(0) : 0; start < text.length; start = after(start)) {
        this.#lineStarts.push(offset + start);
        this.#areErrors.push(isError);
      }
      isLineOpen = !text.endsWith('\n');
      this.#written.add(text, step);
    });
  }

  get lineCount(): number {
    return this.#lineStarts.length;
  }

  isError(line: number): boolean {
    return itemAt(this.#areErrors, line - 1);
  }

  /** How many lines have been begun. */
  linesBy(position: Position): number {
    const length = this.#written.lengthBy(position);
    return countWhile(this.#lineStarts, (start) => start < length);
  }

  /** As much of a line as has been written. */
  lineBy(position: Position, line: number): string {
    const end = Math.min(this.#endOf(line), this.#written.lengthBy(position));
    return this.#written.text.slice(itemAt(this.#lineStarts, line - 1), end).replace(/\r?\n$/, '');
  }

  /** The step that finished a line. */
  stepOfLine(line: number): bigint {
    return this.#written.stepReaching(this.#endOf(line));
  }

  #endOf(line: number): number {
    return this.#lineStarts[line] ?? this.#written.text.length;
  }
}

export const transcriptOf = memoised(({ root }: Trace) => new Transcript(root));
