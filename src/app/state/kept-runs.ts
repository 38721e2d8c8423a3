import { createStore, del, get, keys, set, type UseStore } from 'idb-keyval';
import { openText } from '../../formats/open';
import { saveTrace } from '../../formats/trace';
import type { ListSource, Run } from '../../subjects/run';

/*
 * A tab's own run, kept for its next reload. Running it again would not do: a program may not
 * repeat itself, and may take half a minute.
 */

/** Saving a longer run would hold up the page for seconds. */
const MAX_STEPS_KEPT = 1_000_000n;
/** Nothing tells when a tab is closed for good, so its run is dropped after this long. */
const LIFE_MS = 7 * 24 * 3600 * 1000;

type Kept = Pick<ListSource, 'text' | 'corrections'>;

let opened: UseStore | undefined;
const runs = (): UseStore => (opened ??= createStore('impera.runs', 'runs'));

/** A `key` begins with the time at which it was made. */
export async function keepRun(
  key: string,
  { trace, subject }: Run,
  replaced?: string,
): Promise<void> {
  if (subject.list || trace.root.totals.steps <= MAX_STEPS_KEPT) {
    await set(key, (subject.list ?? { text: saveTrace(trace) }) satisfies Kept, runs());
  }
  for (const old of await keys<string>(runs())) {
    if (old === replaced || parseInt(old) < Date.now() - LIFE_MS) await del(old, runs());
  }
}

export async function keptRun(key: string): Promise<Run | undefined> {
  const kept = await get<Kept>(key, runs());
  return kept && openText(kept.text, kept.corrections);
}
