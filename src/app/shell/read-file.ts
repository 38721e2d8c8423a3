import { languageOfFile } from '../../engines/languages';
import { isSourceFile } from '../../engines/recognise';
import { programSource } from '../../engines/source';
import { decodeText } from '../../formats/decode';
import { checkFileSize } from '../../formats/file-size';
import { isLessonText, openLesson } from '../../formats/lesson/open';
import { openSavedTrace, openText } from '../../formats/open';
import { Refusal } from '../../trace/refusal';
import type { AppState } from '../state/app.svelte';
import { openedFrom } from '../state/kept-runs';
import { KeptLesson } from '../state/lesson/kept.svelte';
import { nameOf } from '../state/programs.svelte';

declare module '../../trace/refusal' {
  interface Problems {
    'lesson-needs-app': object;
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

/** It joins My lessons, so the one in progress is not lost. */
async function showLesson(app: AppState, text: string): Promise<void> {
  if (!app.edition.authoring) throw new Refusal({ code: 'lesson-needs-app' });
  const lesson = openLesson(text);
  (await app.lesson.load()).open(await KeptLesson.from(lesson));
  app.enter('lesson');
}

/** Shows a file as what it is: a program, a lesson, a saved trace or a list of moves. */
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
  if (isLessonText(text)) return showLesson(app, text);
  if (isSourceFile(file.name)) throw new Refusal({ code: 'list-is-code' });
  app.open(openedFrom(text, /\.json$/i.test(file.name) ? openSavedTrace(text) : openText(text)));
}
