import { problemOf } from '../../trace/refusal';
import { explain } from '../../wording';
import type { AppState } from '../state/app.svelte';
import { notice } from '../state/notice.svelte';

/** Opens a picked or dropped file. If it cannot be, that is explained and what was open stays. */
export async function openFile(app: AppState, file: File): Promise<void> {
  const reader = await import('./read-file').catch(() => undefined);
  if (!reader) return notice.notFetched();
  try {
    await reader.readFile(app, file);
    notice.tell((words) => words.exporting.opened(file.name));
  } catch (error) {
    const problem = problemOf(error);
    notice.warn((words) => words.exporting.notOpened(file.name, explain(problem, words)));
  }
}
