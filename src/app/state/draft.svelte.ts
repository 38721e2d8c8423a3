import * as v from 'valibot';
import { firstFunctionIn } from '../../engines/languages';
import hanoi from '../../engines/python/examples/hanoi.py?raw';
import { keepsMost } from '../../subjects/follow-lines';
import { migrateDraft } from './old-draft';
import { isSame, markedSchema, Programs, programSchema } from './programs.svelte';
import type { Marked, Program } from './programs.svelte';
import { loadStored, store } from './storage';

const LIST_KEY = 'impera.list';
const listSchema = v.object({ version: v.literal(1), text: v.string() });
/** A longer list is a program's output, which can be made again, and would fill the storage. */
const MAX_STORED_LIST = 500_000;
/** Taking out fewer characters than this is typing. */
const MIN_REPLACED = 8;

const FIRST_EXAMPLE: Program = {
  language: 'python',
  code: hanoi,
  input: '',
};

export const draftSchema = v.object({
  id: v.optional(v.string()),
  program: programSchema,
  list: v.optional(v.string()),
  marked: v.optional(markedSchema),
});

const storable = (list: string): string => (list.length <= MAX_STORED_LIST ? list : '');

const storeList = (list: string): boolean =>
  store('localStorage', LIST_KEY, { version: 1, text: storable(list) });

/** Whether one edit put another program in this one's place, as select-all and paste does. */
function isReplaced(before: string, after: string): boolean {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const removed = before.length - head - tail;
  return removed >= Math.max(MIN_REPLACED, before.length / 2);
}

/** Whether what was pasted over a program is that program again, changed in another editor. */
function isRevision(before: Program, after: Program): boolean {
  const [one, other] = [before, after].map(({ language, code }) => firstFunctionIn(language, code));
  return one === other && keepsMost(before.code, after.code);
}

/** Whether a text has every function that a call names. An empty one may yet get them. */
function canTake(code: string, call = ''): boolean {
  const callees = call.match(/[\p{L}\d_$]+(?=\()/gu) ?? [];
  const words = new Set(code.match(/[\p{L}\d_$]+/gu));
  return words.size === 0 || callees.every((name) => words.has(name));
}

/** What this tab's editor holds. Every change is stored in My programs at once. */
export class Draft {
  readonly programs = new Programs();
  /** Its place in My programs. An untouched example and an empty page have none. */
  #id = $state<string>();
  #program = $state.raw(FIRST_EXAMPLE);
  #marked = $state.raw<Marked>();
  /** Until this tab has a list of its own, it shows the last one that any tab had. */
  #list = $state<string>();
  /** Counts the programs that were opened, which an edit is not. */
  opened = $state(0);

  readonly list = $derived(
    this.#list ?? loadStored('localStorage', LIST_KEY, listSchema)?.text ?? '',
  );
  readonly memory = $derived({
    id: this.#id,
    program: this.#program,
    marked: this.#marked,
    list: this.#list && storable(this.#list),
  });

  /** With no `memory` of its own, a tab begins with the latest program. */
  constructor(memory?: v.InferOutput<typeof draftSchema>) {
    migrateDraft(this.programs, storeList);
    if (memory) [this.#id, this.#program, this.#list] = [memory.id, memory.program, memory.list];
    else this.#showLatest();
    this.#marked ??= memory?.marked;
    this.#secure();
  }

  get id(): string | undefined {
    return this.#id;
  }

  get program(): Program {
    return this.#program;
  }

  get saved(): boolean {
    return this.#id === undefined || this.programs.isStored(this.#id);
  }

  edit(change: Partial<Program>): void {
    this.#secure();
    const program = { ...this.#program, ...change };
    const replaced = isReplaced(this.#program.code, program.code);
    const id = replaced ? undefined : this.#id;
    const kept = id === undefined ? undefined : this.programs.get(id);
    if (!kept || !program.code.trim()) {
      if (kept) this.programs.remove(kept.id);
      const isSelf = !replaced || isRevision(this.#program, program);
      // The call of the program before would only fail in another.
      const isOther = !isSelf || (!this.#program.code.trim() && 'code' in change);
      if (isOther && !canTake(program.code, program.call)) program.call = undefined;
      return this.#begin(program, true, isSelf && program.code.trim() ? this.#marked : undefined);
    }
    this.#program = program;
    this.programs.put({ ...kept, ...program, changed: Date.now() });
  }

  /** Keeps a call that was made from the debugger, unless the editor has moved on from its program. */
  takeCall({ call, ...program }: Program): void {
    if (isSame({ ...program, call: this.#program.call }, this.#program)) this.edit({ call });
  }

  /** The breakpoints of a program that has just run, which may have been set in an earlier text. */
  markedIn(program: Program): Marked | undefined {
    const kept = isSame(program, this.#program)
      ? undefined
      : this.programs.all.find((other) => isSame(program, other));
    return kept ? kept.marked : this.#marked;
  }

  /** Keeps the breakpoints of a run with the program that ran, though that be edited or left since. */
  mark(marked: Marked): void {
    const ran = (program: Program, earlier: Marked | undefined): boolean =>
      isSame(marked.program, program) || isSame(marked.program, earlier?.program);
    const isOpen = ran(this.#program, this.#marked);
    if (isOpen) this.#marked = marked;
    for (const kept of this.programs.all) {
      const isOwner = kept.id === this.#id ? isOpen : ran(kept, kept.marked);
      if (isOwner) this.#store(kept.id, marked);
    }
  }

  editList(list: string): void {
    this.#list = list;
    storeList(list);
  }

  /** Opens a program beside the user's others. */
  open(program: Program): void {
    this.#secure();
    this.#begin(program, true);
    this.opened++;
  }

  /** An example joins My programs only once it is edited. */
  showExample(program: Program): void {
    this.#secure();
    this.#begin(program, false);
    this.opened++;
  }

  remove(id: string): void {
    this.programs.remove(id);
    if (id === this.#id) this.#showLatest();
  }

  #showLatest(): void {
    const [latest] = this.programs.all;
    this.#begin(latest ?? FIRST_EXAMPLE, latest !== undefined);
    this.opened++;
  }

  #begin({ language, code, input, call }: Program, keep: boolean, marked?: Marked): void {
    const program = (this.#program = { language, code, input, ...(call && { call }) });
    this.#id = keep && code.trim() ? this.programs.add(program) : undefined;
    this.#marked = (this.#id ? this.programs.get(this.#id)?.marked : undefined) ?? marked;
    if (this.#id && this.#marked) this.#store(this.#id, this.#marked);
  }

  #store(id: string, marked: Marked): void {
    const kept = this.programs.get(id);
    if (kept) this.programs.put({ ...kept, marked: marked.breakpoints ? marked : undefined });
  }

  /** If another tab has changed or deleted this program, what this tab has is kept as a new one. */
  #secure(): void {
    if (this.#id === undefined) return;
    if (!isSame(this.#program, this.programs.get(this.#id)))
      this.#begin(this.#program, true, this.#marked);
  }
}
