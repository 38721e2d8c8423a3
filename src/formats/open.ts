import * as v from 'valibot';
import { openTrace } from '../hanoi/opening';
import type { Run } from '../hanoi/run';
import { Refusal } from '../trace/refusal';
import { damaged } from './saved/damage';
import { savedTraceSchema, TRACE_MARK, TRACE_VERSION } from './saved/schema';
import { traceOf } from './saved/sense';

declare module '../trace/refusal' {
  interface Problems {
    'file-unreadable': { name: string };
    'file-too-large': { bytes: number; limit: number };
    'trace-empty': object;
    'trace-truncated': object;
    'trace-foreign': object;
    'trace-newer': { version: number; known: number };
  }
}

/** A file is read as one string, and engines end strings at about twice this. */
export const MAX_FILE_BYTES = 256_000_000;

const markSchema = v.object({ format: v.literal(TRACE_MARK), version: v.optional(v.unknown()) });

/** Call it with a file's size, before reading the file. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new Refusal({ code: 'file-too-large', bytes, limit: MAX_FILE_BYTES });
  }
}

/** UTF-16 shows in its byte-order mark, or else in the zero byte of a first ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Reads UTF-8, or the UTF-16 that Windows PowerShell's `>` writes. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

function endsInsideBraces(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}') depth--;
  }
  return depth > 0;
}

function parse(text: string): unknown {
  if (text === '') throw new Refusal({ code: 'trace-empty' });
  if (!/^\{\s*("|$)/.test(text)) throw new Refusal({ code: 'trace-foreign' });
  try {
    return JSON.parse(text);
  } catch {
    const isMarked = text.includes(`"${TRACE_MARK}"`);
    // A lost quote also leaves braces open, but such a file still ends as a saved trace does.
    const endsWell = isMarked && /\]\s*\]\s*\}$/.test(text.slice(-32));
    if (!endsWell && endsInsideBraces(text)) throw new Refusal({ code: 'trace-truncated' });
    throw isMarked ? damaged('syntax') : new Refusal({ code: 'trace-foreign' });
  }
}

/** Opens the text of a saved trace. Nothing in it is trusted. */
export function openSavedTrace(text: string): Run {
  // Trimming also drops a byte-order mark.
  const data = parse(text.trim());
  if (!v.is(markSchema, data)) throw new Refusal({ code: 'trace-foreign' });
  if (typeof data.version === 'number' && data.version > TRACE_VERSION) {
    throw new Refusal({ code: 'trace-newer', version: data.version, known: TRACE_VERSION });
  }
  const checked = v.safeParse(savedTraceSchema, data, { abortEarly: true });
  if (!checked.success) throw damaged('shape', v.getDotPath(checked.issues[0]) ?? '');
  return openTrace(traceOf(checked.output));
}
