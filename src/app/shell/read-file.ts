import { languageOfFile, programSource } from '../../engines/source';
import { checkFileSize, decodeText, openSavedTrace } from '../../formats/open';
import { openMoveList } from '../../hanoi/opening';
import { problemOf, Refusal } from '../../trace/refusal';
import type { AppState } from '../state/app.svelte';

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

/** Shows a file as what it is: a program, a saved trace or a list of moves. */
export async function readFile(app: AppState, file: File): Promise<void> {
  checkFileSize(file.size);
  const text = decodeText(await bytesOf(file));
  const language = languageOfFile(file.name);
  if (language && app.edition.yourCode) {
    app.edit({ program: { language, code: programSource(language, text, '').code, input: '' } });
  } else if (/\.json$/i.test(file.name) || /^\s*\{\s*"format"/.test(text)) {
    app.show(openSavedTrace(text));
  } else {
    openList(app, text);
  }
}
