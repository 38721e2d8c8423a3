import { problemOf, Refusal } from '../../trace/refusal';
import { explain } from '../../wording';
import type { AppState } from '../state/app.svelte';
import { notice } from '../state/notice.svelte';

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal({ code: 'file-unreadable', name: file.name });
  }
}

/** Opens a picked or dropped file. If it cannot be, that is explained and what was open stays. */
export async function openFile(app: AppState, file: File): Promise<void> {
  const reader = await import('../../formats/open').catch(() => undefined);
  if (!reader) return notice.warn((words) => words.controls.notFetched);
  try {
    reader.checkFileSize(file.size);
    app.show(reader.openSavedTrace(reader.decodeText(await bytesOf(file))));
    notice.tell((words) => words.exporting.opened(file.name));
  } catch (error) {
    const problem = problemOf(error);
    notice.warn((words) => words.exporting.notOpened(file.name, explain(problem, words)));
  }
}
