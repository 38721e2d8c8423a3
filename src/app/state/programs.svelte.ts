import * as v from 'valibot';
import { firstFunctionIn, PROGRAM_LANGUAGES } from '../../engines/languages';
import { freshId, loadStored, removeStored, store, storedKeys } from './storage';

/** Each program has a key to itself, so that tabs never write over one another's. */
const KEY_PREFIX = 'impera.program.';
const VERSION = 1;

export const programSchema = v.object({
  language: v.picklist(PROGRAM_LANGUAGES),
  code: v.string(),
  input: v.string(),
});

export type Program = v.InferOutput<typeof programSchema>;

const storedSchema = v.object({
  ...programSchema.entries,
  version: v.literal(VERSION),
  /** Present once the user has renamed it. */
  name: v.optional(v.string()),
  /** In milliseconds since 1970. */
  changed: v.number(),
});

export type KeptProgram = Omit<v.InferOutput<typeof storedSchema>, 'version'> & { id: string };

export function isSame(one: Program, other: Record<keyof Program, string> | undefined): boolean {
  return one.code === other?.code && one.language === other.language && one.input === other.input;
}

export function nameOf({ name, language, code }: KeptProgram): string | undefined {
  return name || firstFunctionIn(language, code);
}

/** My programs. It is read afresh each time, since other tabs write to it too. */
export class Programs {
  #changes = $state(0);

  /** The latest first. */
  get all(): KeptProgram[] {
    void this.#changes;
    return storedKeys(KEY_PREFIX)
      .flatMap((key) => this.get(key.slice(KEY_PREFIX.length)) ?? [])
      .sort((one, other) => other.changed - one.changed);
  }

  get(id: string): KeptProgram | undefined {
    const stored = loadStored('localStorage', KEY_PREFIX + id, storedSchema);
    return stored && { ...stored, id };
  }

  /** Tells whether it was stored. */
  put({ id, ...program }: KeptProgram): boolean {
    this.refresh();
    return store('localStorage', KEY_PREFIX + id, { ...program, version: VERSION });
  }

  /** Keeps a program, unless its twin is here. Gives its id, if it could be stored. */
  add(program: Program, changed = Date.now()): string | undefined {
    const twin = this.all.find((other) => isSame(program, other));
    const id = twin?.id ?? freshId();
    return twin || this.put({ ...program, id, changed }) ? id : undefined;
  }

  remove(id: string): void {
    removeStored(KEY_PREFIX + id);
    this.refresh();
  }

  refresh(): void {
    this.#changes++;
  }
}
