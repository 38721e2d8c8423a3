// My lessons. They are read afresh each time, since other tabs write to them too.
import * as v from 'valibot';
import { lessonTitle, STOP_ENTRIES } from '../../../formats/lesson/schema';
import { runKeysIn, type Outline } from '../../../subjects/lesson/model';
import { loadStored, removeStored, store, storedKeys } from '../storage';
import { isRunStored, secureRuns, sweepRuns } from './run-store';
import { LESSON_PREFIX } from './tab.svelte';

const VERSION = 1;

const storedSchema = v.object({
  version: v.literal(VERSION),
  title: lessonTitle,
  stops: v.array(v.object({ ...STOP_ENTRIES, id: v.string(), run: v.string() })),
  /** In milliseconds since 1970. */
  changed: v.number(),
  opened: v.number(),
});

export interface Shelved extends Outline {
  readonly id: string;
  readonly changed: number;
  readonly opened: number;
}

/** Those that the browser had no room for. They last as long as the page. */
const unstored = new Map<string, Shelved>();

export const isStored = (id: string): boolean => !unstored.has(id);

export function shelved(id: string): Shelved | undefined {
  const stored = loadStored('localStorage', LESSON_PREFIX + id, storedSchema);
  return unstored.get(id) ?? (stored && { ...stored, id });
}

/** The latest first. */
export function allShelved(): Shelved[] {
  const ids = storedKeys(LESSON_PREFIX).map((key) => key.slice(LESSON_PREFIX.length));
  return [...new Set([...ids, ...unstored.keys()])]
    .flatMap((id) => shelved(id) ?? [])
    .sort((one, other) => other.changed - one.changed);
}

/** A stored lesson never names a run that is not stored, so it always opens. */
export function shelve({ id, title, stops, changed }: Omit<Shelved, 'opened'>): void {
  const lesson = { id, title, stops, changed, opened: Date.now() };
  const keys = runKeysIn(lesson);
  const isKept =
    keys.every(isRunStored) &&
    store('localStorage', LESSON_PREFIX + id, { version: VERSION, ...lesson, id: undefined });
  if (isKept) unstored.delete(id);
  else unstored.set(id, lesson);
  void secureRuns(keys);
}

export function markOpened(id: string): void {
  const lesson = shelved(id);
  if (lesson) shelve(lesson);
}

export function unshelve(id: string): void {
  removeStored(LESSON_PREFIX + id);
  unstored.delete(id);
}

/** Drops the runs that no lesson uses. It goes by the stored text, so a newer Impera's lessons keep theirs. */
export function tidyShelf(): void {
  const stored = storedKeys(LESSON_PREFIX).map((key) =>
    loadStored('localStorage', key, v.unknown()),
  );
  const text = JSON.stringify([...stored, ...unstored.values()]);
  sweepRuns((key) => text.includes(key)).catch(() => undefined);
}
