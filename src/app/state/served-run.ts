import { openSavedTrace } from '../../formats/open';
import { servedTracePath } from '../../subjects/link';
import type { Run } from '../../subjects/run';
import { Refusal } from '../../trace/refusal';
import { openedFrom } from './kept-runs';

/** The run that `impera trace --open` serves beside the app. */
export async function servedRun(name: string): Promise<Run> {
  const path = servedTracePath(name);
  const text = await fetch(path)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (text === undefined) throw new Refusal({ code: 'link-trace' });
  return openedFrom(text, openSavedTrace(text));
}
