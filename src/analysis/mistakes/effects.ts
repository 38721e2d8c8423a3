import type { Call, Trace } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import { during } from '../../trace/usage';
import { walk } from '../../trace/walk';

/** Whether a call drew, or changed anything that outlives it. */
export function changesAnything({ heap, usage }: Trace, call: Call): boolean {
  const [first, last] = [call.entered ?? 0, leavingStep(call)];
  if (during(usage?.strokes ?? [], first, last).length > 0) return true;
  if (during(heap?.writes ?? [], first + 1, last).some(({ object }) => object.born <= first))
    return true;
  let setsGlobal = false;
  walk(call, { step: ({ globals }, _, index) => void (setsGlobal ||= !!globals && index > 0) });
  return setsGlobal;
}

export const prints = (call: Call): boolean => call.totals.outputs > 0n;
