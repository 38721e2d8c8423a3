import type { Source } from '../subjects/run';
import { memoised } from '../trace/lists';
import type { Trace } from '../trace/model';
import { Refusal } from '../trace/refusal';
import { wholeText } from './chunks';
import type { Format, Plan } from './format';
import { checkFileSize } from './file-size';
import { packTables } from './saved/pack';
import { savedSource, TRACE_MARK, TRACE_VERSION } from './saved/schema';
import { packUsage } from './saved/usage';

declare module '../trace/refusal' {
  interface Problems {
    'whole-run-only': { format: string };
  }
}

/** The text of a `.impera.json` file. */
export const saveTrace = memoised((trace: Trace<Source>): string => {
  const { source, ending, root, heap, usage } = trace;
  const { steps, calls, outputs } = root.totals;
  const totals = { steps: String(steps), calls: String(calls), outputs: String(outputs) };
  const members = Object.entries({
    format: TRACE_MARK,
    version: TRACE_VERSION,
    source: savedSource(source),
    ending,
    totals,
    ...(heap && { notation: heap.notation }),
  }).map(([name, value]) => `"${name}":${JSON.stringify(value)}`);
  // Joined once, braces and all, since each further step would copy the whole file.
  const parts = [...members, ...(usage ? packUsage(usage) : []), ...packTables(root, heap)].flatMap(
    (member) => [',\n', member],
  );
  return ['{', ...parts.slice(1), '}\n'].join('');
});

/** A file that could not be opened again is not worth saving, and is refused. */
export function planTrace(trace: Trace<Source>): Plan {
  const plan = wholeText(saveTrace(trace));
  checkFileSize(plan.bytes);
  return plan;
}

export const trace: Format = {
  extension: 'impera.json',
  mediaType: 'application/json',
  options: [],
  plan({ run, frame, levels }) {
    if (frame.depth > 1 || levels < frame.call.totals.depth) {
      throw new Refusal({ code: 'whole-run-only', format: 'trace' });
    }
    return planTrace(run.trace);
  },
};
