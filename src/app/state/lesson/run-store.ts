// The runs of the user's lessons. They are too large for local storage, which has only their keys.
import { createStore, delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { openRun } from '../../../formats/lesson/open';
import { saveRun } from '../../../formats/lesson/save';
import type { Run } from '../../../subjects/run';
import { datedId } from '../storage';

/** A run is stored just before the stop that uses it, so a young one is never swept. */
const GRACE_MS = 3600 * 1000;

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('impera.lesson-runs', 'runs'));

const loaded = new Map<string, Run>();
/** Those that the browser had no room for. They last as long as the page. */
const unstored = new Set<string>();

export const loadedRuns: ReadonlyMap<string, Run> = loaded;

export const isRunStored = (key: string): boolean => !unstored.has(key);

async function put(key: string, run: Run): Promise<void> {
  try {
    await set(key, saveRun(run), store());
    unstored.delete(key);
  } catch {
    unstored.add(key);
  }
}

/** Gives its key. */
export async function storeRun(run: Run): Promise<string> {
  const key = datedId();
  loaded.set(key, run);
  await put(key, run);
  return key;
}

/** Tells whether all of them are here. */
export async function loadRuns(wanted: readonly string[]): Promise<boolean> {
  try {
    for (const key of wanted) {
      const text = loaded.has(key) ? undefined : await get<string>(key, store());
      // Another call may have loaded it meanwhile, and a run's identity counts.
      if (text && !loaded.has(key)) loaded.set(key, openRun(JSON.parse(text)));
    }
  } catch {
    // Blocked or damaged storage means the same to the user as a missing run.
  }
  return wanted.every((key) => loaded.has(key));
}

const keysInStore = async (): Promise<string[]> => keys<string>(store());

/** Stores again those that another tab has swept, as after a deletion that is now undone. */
export async function secureRuns(wanted: readonly string[]): Promise<void> {
  const present = await keysInStore().catch(() => wanted);
  for (const key of wanted) {
    const run = loaded.get(key);
    if (run && !present.includes(key)) await put(key, run);
  }
}

export async function sweepRuns(isUsed: (key: string) => boolean): Promise<void> {
  const unused = (await keysInStore()).filter(
    (key) => parseInt(key) < Date.now() - GRACE_MS && !isUsed(key),
  );
  await delMany(unused, store());
}
