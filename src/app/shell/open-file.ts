import { languageOfFile, programSource } from '../../engines/source';
import { openMoveList } from '../../hanoi/run';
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

function openList(app: AppState, list: string): void {
  try {
    app.show(openMoveList(list, {}), list);
  } catch (error) {
    // The editor has the fields that settle what is ambiguous.
    if (problemOf(error).code === 'list-ambiguous' && app.edition.yourCode) app.edit({ list });
    throw error;
  }
}

/** Opens a picked or dropped file. If it cannot be, that is explained and what was open stays. */
export async function openFile(app: AppState, file: File): Promise<void> {
  const reader = await import('../../formats/open').catch(() => undefined);
  if (!reader) return notice.warn((words) => words.controls.notFetched);
  try {
    reader.checkFileSize(file.size);
    const text = reader.decodeText(await bytesOf(file));
    const language = languageOfFile(file.name);
    if (language && app.edition.yourCode)
      app.edit({ program: { language, code: programSource(language, text, '').code, input: '' } });
    else if (/\.json$/i.test(file.name) || /^\s*\{\s*"/.test(text))
      app.show(reader.openSavedTrace(text));
    else openList(app, text);
    notice.tell((words) => words.exporting.opened(file.name));
  } catch (error) {
    const problem = problemOf(error);
    notice.warn((words) => words.exporting.notOpened(file.name, explain(problem, words)));
  }
}
