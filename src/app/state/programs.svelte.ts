import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import { firstFunctionIn, PROGRAM_LANGUAGES } from '../../engines/languages';
import { callLine } from '../../engines/source';
import type { Program as AnyProgram } from '../../trace/program';
import { freshId, loadStored, removeStored, store, storedKeys } from './storage';

/** Each program has a key to itself, so that tabs never write over one another's. */
const KEY_PREFIX = 'impera.program.';
const VERSION = 1;

export const programSchema = v.object({
  language: v.picklist(PROGRAM_LANGUAGES),
  code: v.string(),
  input: v.string(),
  call: v.optional(v.string()),
});

export type Program = v.InferOutput<typeof programSchema>;

/** Breakpoints as a link lists them, and the program as it was when they were at those lines. */
export const markedSchema = v.object({ program: programSchema, breakpoints: v.string() });

export type Marked = v.InferOutput<typeof markedSchema>;

const storedSchema = v.object({
  ...programSchema.entries,
  version: v.literal(VERSION),
  /** Present once the user has renamed it. */
  name: v.optional(v.string()),
  /** In milliseconds since 1970. */
  changed: v.number(),
  marked: v.fallback(v.optional(markedSchema), undefined),
});

export type KeptProgram = Omit<v.InferOutput<typeof storedSchema>, 'version'> & { id: string };

export function isSame(one: Program, other: AnyProgram | undefined): boolean {
  return (
    one.code === other?.code &&
    one.language === other.language &&
    one.input === other.input &&
    callLine(one.call) === callLine(other.call)
  );
}

export function nameOf({ name, language, code }: KeptProgram): string | undefined {
  return name || firstFunctionIn(language, code);
}

/** My programs. It is read afresh each time, since other tabs write to it too. */
export class Programs {
  #changes = $state(0);
  /** Those that the browser had no room for. They last as long as the page. */
  readonly #unstored = new SvelteMap<string, KeptProgram>();

  /** The latest first. */
  get all(): KeptProgram[] {
    void this.#changes;
    return storedKeys(KEY_PREFIX)
      .map((key) => key.slice(KEY_PREFIX.length))
      .flatMap((id) => (this.isStored(id) && this.get(id)) || [])
      .concat([...this.#unstored.values()])
      .sort((one, other) => other.changed - one.changed);
  }

  get(id: string): KeptProgram | undefined {
    const stored = loadStored('localStorage', KEY_PREFIX + id, storedSchema);
    return this.#unstored.get(id) ?? (stored && { ...stored, id });
  }

  isStored(id: string): boolean {
    return !this.#unstored.has(id);
  }

  put({ id, ...program }: KeptProgram): void {
    const isStored = store('localStorage', KEY_PREFIX + id, { ...program, version: VERSION });
    if (isStored) this.#unstored.delete(id);
    else this.#unstored.set(id, { ...program, id });
    this.refresh();
  }

  /** Keeps a program, unless its twin is here, and gives its id. */
  add(program: Program, changed = Date.now()): string {
    const twin = this.all.find((other) => isSame(program, other));
    const id = twin?.id ?? freshId();
    if (!twin) this.put({ ...program, id, changed });
    return id;
  }

  remove(id: string): void {
    removeStored(KEY_PREFIX + id);
    this.#unstored.delete(id);
    this.refresh();
  }

  refresh(): void {
    this.#changes++;
  }
}
