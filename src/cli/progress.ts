import type { Plan } from '../formats/format';

/** An export that ends sooner than this needs no progress. */
const QUIET_MS = 500;
const REDRAW_MS = 100;

/** A plan's chunks. If they take long, a line on the terminal says how far they have come. */
export function* withProgress(plan: Plan, draw: (text: string) => void): Generator<string> {
  let due = performance.now() + QUIET_MS;
  let written = 0;
  let line = '';
  try {
    for (const chunk of plan.chunks()) {
      yield chunk;
      written += Buffer.byteLength(chunk);
      if (performance.now() < due) continue;
      due = performance.now() + REDRAW_MS;
      // The size may be an estimate, which the export can pass.
      line = `Exporting: ${Math.min(99, Math.floor((100 * written) / plan.bytes))}%`;
      draw(`\r${line}`);
    }
  } finally {
    if (line) draw(`\r${' '.repeat(line.length)}\r`);
  }
}
