import { checkRoom, isSameLesson, isSameRun, saveStop } from '../../../formats/lesson/save';
import { undone, type Edit } from '../../../subjects/lesson/edits';
import {
  runKeysIn,
  runOf,
  runsIn,
  type Lesson,
  type Outline,
} from '../../../subjects/lesson/model';
import type { Run } from '../../../subjects/run';
import { Refusal } from '../../../trace/refusal';
import { freshId } from '../storage';
import { loadedRuns, loadRuns, storeRun } from './run-store';
import { allShelved, isStored, shelve, shelved } from './shelf';

declare module '../../../trace/refusal' {
  interface Problems {
    'lesson-missing': object;
  }
}

interface Change {
  readonly before: Outline;
  readonly after: Outline;
  /** Changes in a row with one of these, such as the letters of a note, are undone together. */
  readonly topic?: object;
}

const withRuns = ({ title, stops }: Outline): Lesson => ({ title, stops, runs: loadedRuns });

const contentOf = ({ title, stops }: Outline): string =>
  JSON.stringify([title, stops.map((stop) => stop.id + saveStop(stop, stop.run))]);

let keeping: Promise<KeptLesson> | undefined;

/** One of My lessons, open for writing. Every change is stored at once. */
export class KeptLesson {
  #lesson: Lesson;
  #isStored = $state(true);
  #past = $state.raw<readonly Change[]>([]);
  #future = $state.raw<readonly Change[]>([]);
  onchange: (() => void) | undefined;

  readonly canUndo = $derived(this.#past.length > 0);
  readonly canRedo = $derived(this.#future.length > 0);

  private constructor(
    readonly id: string,
    outline: Outline,
  ) {
    this.#lesson = $state.raw(withRuns(outline));
    this.#isStored = isStored(id);
  }

  static async open(id: string): Promise<KeptLesson> {
    const outline = shelved(id);
    if (!outline || !(await loadRuns(runKeysIn(outline))))
      throw new Refusal({ code: 'lesson-missing' });
    return new KeptLesson(id, outline);
  }

  static blank(): Promise<KeptLesson> {
    return KeptLesson.from(withRuns({ title: '', stops: [] }));
  }

  /** Keeps a lesson beside the others, unless its twin is here. */
  static from(lesson: Lesson): Promise<KeptLesson> {
    // One at a time, so that the second of a double press finds the first's.
    return (keeping = Promise.allSettled([keeping]).then(() => KeptLesson.#keep(lesson)));
  }

  static async #keep(lesson: Lesson): Promise<KeptLesson> {
    for (const other of allShelved()) {
      const isAlike = other.title === lesson.title && other.stops.length === lesson.stops.length;
      if (isAlike && (await loadRuns(runKeysIn(other))) && isSameLesson(withRuns(other), lesson))
        return KeptLesson.open(other.id);
    }
    const keys: Record<string, string> = {};
    for (const key of runKeysIn(lesson)) keys[key] = await storeRun(runOf(lesson, key));
    const stops = lesson.stops.map((stop) => ({ ...stop, run: keys[stop.run] as string }));
    const id = freshId();
    shelve({ id, title: lesson.title, stops, changed: Date.now() });
    return KeptLesson.open(id);
  }

  get lesson(): Lesson {
    return this.#lesson;
  }

  get isStored(): boolean {
    return this.#isStored;
  }

  /** The key for a stop in a run. A run that is new to the lesson is stored, or refused. */
  async keyOf(run: Run): Promise<string> {
    const keys = runKeysIn(this.#lesson);
    const runs = runsIn(this.#lesson);
    const isTwin = (other: Run): boolean => isSameRun(run, other);
    const known = keys[runs.indexOf(run)] ?? keys[runs.findIndex(isTwin)];
    if (known) return known;
    checkRoom(run, runs);
    return storeRun(run);
  }

  edit(edit: Edit, topic?: object): void {
    const change = { ...this.#apply(edit), topic };
    if (contentOf(change.before) === contentOf(change.after)) return;
    const last = this.#past.at(-1);
    const goesOn =
      topic && last?.topic === topic && contentOf(last.after) === contentOf(change.before);
    this.#past = goesOn
      ? this.#past.with(-1, { ...last, after: change.after })
      : [...this.#past, change];
    this.#future = [];
  }

  undo(): void {
    const change = this.#past.at(-1);
    if (!change) return;
    this.#apply(undone(change.before, change.after));
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, change]];
  }

  redo(): void {
    const change = this.#future.at(-1);
    if (!change) return;
    this.#apply(undone(change.after, change.before));
    [this.#past, this.#future] = [[...this.#past, change], this.#future.slice(0, -1)];
  }

  /** Takes in what another tab has written. A lesson deleted there stays open here. */
  async refresh(): Promise<void> {
    const outline = shelved(this.id);
    if (outline && (await loadRuns(runKeysIn(outline)))) this.#show(shelved(this.id) ?? outline);
  }

  #apply(edit: Edit): Change {
    const before = shelved(this.id) ?? this.#lesson;
    const after = edit(before);
    shelve({ ...after, id: this.id, changed: Date.now() });
    this.#isStored = isStored(this.id);
    if (!this.#show(after)) void this.refresh();
    return { before, after };
  }

  /** Tells whether it could, for which all of its runs must be here. */
  #show(outline: Outline): boolean {
    if (!runKeysIn(outline).every((key) => loadedRuns.has(key))) return false;
    this.#lesson = withRuns(outline);
    this.onchange?.();
    return true;
  }
}
