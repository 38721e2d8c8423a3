import type { AppState } from '../state/app.svelte';
import { notice } from '../state/notice.svelte';

/** A notice that is no error goes beside the sentence, if one is shown, and so moves no view. */
export function newsIn({ session, popup }: AppState): string | undefined {
  const hasSentence =
    session && !popup && !session.quiz?.toType && !session.quiz?.askedAt(session.cursor);
  return hasSentence && !notice.isError ? notice.text : undefined;
}
