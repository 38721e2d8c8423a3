import type { Plan } from '../../formats/format';

/** Work this long, then let the page draw and answer. */
const SLICE_MS = 12;

/** Unlike a timer, a message is not slowed down in a background tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Writes one export at a time, in slices, so that the page stays responsive. */
export class Writer {
  /** From 0 to 1 while it is writing. */
  progress = $state<number>();
  #job: object | undefined;

  /** Gives nothing if it was cancelled. */
  async write(plan: Plan, type: string): Promise<Blob | undefined> {
    const job = (this.#job = {});
    // The browser can keep blobs on disk, which it cannot do with strings.
    const parts: Blob[] = [];
    let slice: string[] = [];
    let written = 0;
    let deadline = performance.now() + SLICE_MS;
    try {
      for (const chunk of plan.chunks()) {
        slice.push(chunk);
        if (performance.now() < deadline) continue;
        const part = new Blob(slice);
        parts.push(part);
        slice = [];
        this.progress = Math.min((written += part.size) / plan.bytes, 1);
        await breathe();
        if (this.#job !== job) return undefined;
        deadline = performance.now() + SLICE_MS;
      }
      return new Blob([...parts, ...slice], { type });
    } finally {
      if (this.#job === job) this.cancel();
    }
  }

  cancel(): void {
    this.#job = undefined;
    this.progress = undefined;
  }
}
