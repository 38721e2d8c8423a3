import * as v from 'valibot';
import { programSchema, type Program, type Programs } from './programs.svelte';
import { loadStored, removeStored } from './storage';

const KEY = 'impera.draft';

const program = v.fallback(v.optional(programSchema), undefined);
/** Version 1: the editor's program, the one that it had pushed aside, and a pasted list. */
const schema = v.object({ program, replaced: program, list: v.fallback(v.string(), '') });

/** Moves a stored draft into My programs. If there is no room, it stays, and its program is given back. */
export function migrateDraft(
  programs: Programs,
  storeList: (list: string) => boolean,
): Program | undefined {
  const draft = loadStored('localStorage', KEY, schema);
  if (!draft) return undefined;
  const now = Date.now();
  const stored = [draft.program, draft.replaced].map(
    (program, age) => !program?.code.trim() || programs.add(program, now - age) !== undefined,
  );
  if ((draft.list && !storeList(draft.list)) || stored.includes(false)) return draft.program;
  removeStored(KEY);
  return undefined;
}
