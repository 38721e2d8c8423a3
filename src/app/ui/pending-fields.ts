import { getContext, setContext } from 'svelte';

/** A field whose text counts only once it is committed. */
export interface PendingField {
  /** Commits what was typed, and tells why that is refused, if it is. */
  settle(): { label: string; cause: string } | undefined;
  /** Draws the user back to it, unless that has been done for this text. Tells whether it did. */
  hold(): boolean;
}

const KEY = Symbol();

/** For a pop-up: the fields in it, which it asks before it closes. */
export const gatherFields = (): Set<PendingField> => setContext(KEY, new Set<PendingField>());

export const gatheredFields = (): Set<PendingField> | undefined => getContext(KEY);
