import * as v from 'valibot';
import { openMoveList, openTrace } from '../subjects/opening';
import type { ListSource, Run } from '../subjects/run';
import { Refusal } from '../trace/refusal';
import { damaged } from './saved/damage';
import { TRACE_MARK, TRACE_VERSION } from './saved/schema';
import { traceOf } from './saved/sense';
import { checkedShape } from './saved/shape';
import { fromVersion1 } from './saved/version-1';

declare module '../trace/refusal' {
  interface Problems {
    'list-is-trace': object;
    'trace-empty': object;
    'trace-truncated': object;
    'trace-foreign': object;
    'trace-newer': { version: number; known: number };
  }
}

const holdsMark = (text: string): boolean => text.includes(`"${TRACE_MARK}"`);

const markSchema = v.object({ format: v.literal(TRACE_MARK), version: v.optional(v.unknown()) });

export function endsInsideBraces(text: string): boolean {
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
    const isMarked = holdsMark(text);
    // A lost quote also leaves braces open, but such a file still ends as a saved trace does.
    const endsWell = isMarked && /\]\s*\]\s*\}$/.test(text.slice(-32));
    if (!endsWell && endsInsideBraces(text)) throw new Refusal({ code: 'trace-truncated' });
    throw isMarked ? damaged('syntax') : new Refusal({ code: 'trace-foreign' });
  }
}

/** Opens the text of a saved trace. Nothing in it is trusted. */
export function openSavedTrace(text: string): Run {
  // Trimming also drops a byte-order mark.
  return openSavedData(parse(text.trim()));
}

export function openSavedData(data: unknown): Run {
  if (!v.is(markSchema, data)) throw new Refusal({ code: 'trace-foreign' });
  if (typeof data.version === 'number' && data.version > TRACE_VERSION) {
    throw new Refusal({ code: 'trace-newer', version: data.version, known: TRACE_VERSION });
  }
  return openTrace(traceOf(data.version === 1 ? fromVersion1(data) : checkedShape(data)));
}

/** Opens a text as what it is: a saved trace, or else a list of moves, read with the `corrections`. */
export function openText(text: string, corrections: ListSource['corrections'] = {}): Run {
  if (!holdsMark(text)) return openMoveList(text, corrections);
  // A saved trace quotes the moves among other things, and may leave out those that repeat.
  if (!/^\s*\{/.test(text)) throw new Refusal({ code: 'list-is-trace' });
  return openSavedTrace(text);
}
