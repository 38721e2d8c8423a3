import { languageOfFile } from '../../engines/languages';
import { isSourceFile } from '../../engines/recognise';
import { programSource } from '../../engines/source';
import { decodeText } from '../../formats/decode';
import { checkFileSize } from '../../formats/file-size';
import { openSavedTrace, openText } from '../../formats/open';
import { Refusal } from '../../trace/refusal';
import type { AppState } from '../state/app.svelte';
import { openedFrom } from '../state/kept-runs';
import { nameOf } from '../state/programs.svelte';

declare module '../../trace/refusal' {
  interface Problems {
    'file-unreadable': { name: string };
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal({ code: 'file-unreadable', name: file.name });
  }
}

/** Shows a file as what it is: a program, a saved trace or a list of moves. */
export async function readFile(app: AppState, file: File): Promise<void> {
  checkFileSize(file.size);
  const text = decodeText(await bytesOf(file));
  const language = languageOfFile(file.name);
  if (language && app.edition.yourCode) {
    app.code.edit({
      language,
      code: programSource({ language, code: text, input: '' }).code,
      input: '',
    });
    const { programs, id = '' } = app.code.draft;
    const kept = programs.get(id);
    if (kept && !nameOf(kept)) programs.put({ ...kept, name: file.name.replace(/\.\w+$/, '') });
    return app.enter('code');
  }
  if (isSourceFile(file.name)) throw new Refusal({ code: 'list-is-code' });
  app.open(openedFrom(text, /\.json$/i.test(file.name) ? openSavedTrace(text) : openText(text)));
}
