import type { Plan } from '../../formats/format';

/** Work this long, then let the page draw and answer. */
const SLICE_MS = 12;

/** The making of a file. It yields how far it is, from 0 to 1, wherever the page may have a turn. */
export type Work = Generator<number, Blob> | AsyncGenerator<number, Blob>;

/** Unlike a timer, a message is not slowed down in a background tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

export function* writeText(plan: Plan, type: string): Generator<number, Blob> {
  // The browser can keep blobs on disk, which it cannot do with strings.
  const parts: Blob[] = [];
  let slice: string[] = [];
  let written = 0;
  let deadline = performance.now() + SLICE_MS;
  for (const chunk of plan.chunks()) {
    slice.push(chunk);
    if (performance.now() < deadline) continue;
    const part = new Blob(slice);
    parts.push(part);
    slice = [];
    yield Math.min((written += part.size) / plan.bytes, 1);
    deadline = performance.now() + SLICE_MS;
  }
  return new Blob([...parts, ...slice], { type });
}

/** Writes one export at a time, in slices, so that the page stays responsive. */
export class Writer {
  /** From 0 to 1 while it is writing. */
  progress = $state<number>();
  #work: Work | undefined;

  /** Gives nothing if it was cancelled. */
  async write(work: Work): Promise<Blob | undefined> {
    this.#work = work;
    try {
      while (this.#work === work) {
        const next = await work.next();
        if (this.#work !== work) break;
        if (next.done) return next.value;
        this.progress = next.value;
        await breathe();
      }
      return undefined;
    } finally {
      if (this.#work === work) this.cancel();
    }
  }

  cancel(): void {
    this.#work = undefined;
    this.progress = undefined;
  }
}
