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
/** In characters. The browser copies a text several times to store it, and to give it back. */
const MAX_LENGTH_KEPT = 20_000_000;
/** Nothing tells when a tab is closed for good, so its run is dropped after this long. */
const LIFE_MS = 7 * 24 * 3600 * 1000;

type Kept = Pick<ListSource, 'text' | 'corrections'>;

let opened: UseStore | undefined;
const runs = (): UseStore => (opened ??= createStore('impera.runs', 'runs'));

const texts = new WeakMap<Run, string>();

/** Has a run kept as the text that it came from. To save it straight after opening takes too much memory. */
export function openedFrom(text: string, run: Run): Run {
  texts.set(run, text);
  return run;
}

/** A `key` begins with the time at which it was made. */
export async function keepRun(key: string, run: Run, replaced?: string): Promise<void> {
  const { trace, subject } = run;
  if (subject.list || trace.root.totals.steps <= MAX_STEPS_KEPT) {
    const kept: Kept = subject.list ?? { text: texts.get(run) ?? saveTrace(trace) };
    if (subject.list || kept.text.length <= MAX_LENGTH_KEPT) await set(key, kept, runs());
  }
  for (const old of await keys<string>(runs())) {
    if (old === replaced || parseInt(old) < Date.now() - LIFE_MS) await del(old, runs());
  }
}

export async function keptRun(key: string): Promise<Run | undefined> {
  const kept = await get<Kept>(key, runs());
  return kept && openedFrom(kept.text, openText(kept.text, kept.corrections));
}
