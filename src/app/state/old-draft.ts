import * as v from 'valibot';
import { programSchema, type Programs } from './programs.svelte';
import { loadStored, removeStored } from './storage';

const KEY = 'impera.draft';

const program = v.fallback(v.optional(programSchema), undefined);
/** Version 1: the editor's program, the one that it had pushed aside, and a pasted list. */
const schema = v.object({ program, replaced: program, list: v.fallback(v.string(), '') });

/** Moves a stored draft into My programs. If there is no room for all of it, it also stays. */
export function migrateDraft(programs: Programs, storeList: (list: string) => boolean): void {
  const draft = loadStored('localStorage', KEY, schema);
  if (!draft) return;
  const now = Date.now();
  const moved = [draft.program, draft.replaced].map(
    (program, age) => !program?.code.trim() || programs.isStored(programs.add(program, now - age)),
  );
  if ((!draft.list || storeList(draft.list)) && moved.every(Boolean)) removeStored(KEY);
}
