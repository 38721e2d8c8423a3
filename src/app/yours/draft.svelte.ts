import { PROGRAM_LANGUAGES, type ProgramLanguage } from '../../trace/program';
import { loadStored, store } from '../state/storage';
import { exampleIn, isExample } from './examples';

export interface Program {
  readonly language: ProgramLanguage;
  readonly code: string;
  readonly input: string;
}

const STORAGE_KEY = 'impera.draft';
const VERSION = 1;
/** A longer list is a program's output, which can be made again, and would fill the storage. */
const MAX_STORED_LIST = 500_000;

export function asProgram(stored: unknown): Program | undefined {
  const { language, code, input } = { ...(stored as object) } as Record<string, unknown>;
  const known = PROGRAM_LANGUAGES.find((name) => name === language);
  return known && typeof code === 'string' && typeof input === 'string'
    ? { language: known, code, input }
    : undefined;
}

/** What the user is writing or has pasted. It is stored at every change. */
class Draft {
  readonly #stored = loadStored('localStorage', STORAGE_KEY);
  #program = $state.raw<Program>(
    asProgram(this.#stored.program) ?? {
      language: 'python',
      code: exampleIn('python', 'hanoi'),
      input: '',
    },
  );
  /** The user's own program that an example, a link or a file has pushed aside. */
  #replaced = $state.raw(asProgram(this.#stored.replaced));
  /** Whether the program came from elsewhere and is unchanged, so that replacing it loses nothing. */
  #borrowed = this.#stored.borrowed === true;
  #list = $state.raw(typeof this.#stored.list === 'string' ? this.#stored.list : '');
  #saved = $state(true);
  showsList = $state(false);

  get program(): Program {
    return this.#program;
  }

  get list(): string {
    return this.#list;
  }

  get canRestore(): boolean {
    return this.#replaced !== undefined;
  }

  get saved(): boolean {
    return this.#saved;
  }

  edit(change: Partial<Program>): void {
    this.#program = { ...this.#program, ...change };
    this.#borrowed = false;
    this.#save();
  }

  editList(list: string): void {
    this.#list = list;
    this.#save();
  }

  replace(program: Program): void {
    const { code } = this.#program;
    if (code !== program.code) {
      if (!this.#borrowed && code.trim() && !isExample(code)) this.#replaced = this.#program;
      this.#borrowed = true;
    }
    this.#program = program;
    this.showsList = false;
    this.#save();
  }

  /** If the program on show has been edited too, the two change places. */
  restore(): void {
    const replaced = this.#replaced;
    if (!replaced) return;
    this.#replaced = undefined;
    this.replace(replaced);
    this.edit({});
  }

  #save(): void {
    this.#saved = store('localStorage', STORAGE_KEY, {
      version: VERSION,
      program: this.#program,
      replaced: this.#replaced,
      borrowed: this.#borrowed,
      list: this.#list.length <= MAX_STORED_LIST ? this.#list : '',
    });
  }
}

export const draft = new Draft();
