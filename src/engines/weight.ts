import type { Encoded, Gone } from '../trace/encoded';
import type { EngineEvent } from './engine';

// What each thing takes of memory, in bytes, at the peak of opening its trace in a tab. Measured.
const CALL = 420;
const STEP = 10;
const EFFECTS = 144;
const VARIABLE = 64;
const OBJECT = 260;
const WRITE = 260;
/** A short number, a constant or a reference. */
const SLOT = 40;
const STRING = 160;
/** Text is held as a string, as a row, and in the file's text, its pieces and its bytes. */
const CHARACTER = 9;

function textWeight(text: string): number {
  // JSON writes a control character as six, and UTF-8 takes three bytes for Hangul.
  const bytes = /[^ -~\n]/.test(text) ? (/[^\P{Cc}\n]|\p{Cs}/u.test(text) ? 6 : 3) : 1;
  return text.length * CHARACTER * bytes;
}

function valueWeight(value: Encoded | Gone | undefined): number {
  if (typeof value === 'number')
    return Number.isInteger(value) && Math.abs(value) < 1e7 ? SLOT : 4 * SLOT;
  if (typeof value === 'string') return SLOT + textWeight(value);
  if (typeof value !== 'object' || value === null) return SLOT;
  const text = 'text' in value ? value.text : value[0];
  return typeof text === 'string' ? STRING + 2 * textWeight(text) : 2 * SLOT;
}

function slotsWeight(slots: readonly Encoded[]): number {
  let weight = 0;
  for (const slot of slots) weight += valueWeight(slot);
  return weight;
}

function variablesWeight(bound: Readonly<Record<string, Encoded | Gone>> | 0 | undefined): number {
  let weight = 0;
  if (!bound) return weight;
  for (const name in bound) weight += VARIABLE + textWeight(name) + valueWeight(bound[name]);
  return weight;
}

/** About how many bytes an event adds to a trace. */
export function weightOf(event: EngineEvent): number {
  switch (event[0]) {
    case 'call':
      return (
        CALL +
        textWeight(event[2]) +
        variablesWeight(event[3]) +
        variablesWeight(event[4]) +
        variablesWeight(event[7]) +
        (event[8] ? OBJECT + textWeight(JSON.stringify(event[8])) : 0)
      );
    case 'line':
    case 'return':
    case 'yield':
    case 'throw': {
      const [, , output, locals, globals, result] = event;
      const weight = STEP + (result === undefined ? 0 : valueWeight(result));
      if (!output && !locals && !globals) return weight;
      const printed = output ? textWeight(output) : 0;
      return weight + EFFECTS + printed + variablesWeight(locals) + variablesWeight(globals);
    }
    case 'new':
      return OBJECT + slotsWeight(event[3]);
    case 'string':
      return STRING + textWeight(event[3]);
    case 'write':
      return WRITE + slotsWeight(event[4]);
    case 'span':
      return 2 * SLOT;
    case 'access':
      return event[1].length * SLOT;
    case 'stroke':
      return OBJECT + slotsWeight(event[5]) + textWeight(event[3] + (event[6] ?? ''));
    case 'syntax':
    case 'shape':
      return OBJECT + textWeight(JSON.stringify(event[1]));
    case 'stderr':
    case 'input':
      return EFFECTS + textWeight(event[1]);
    default:
      return 0;
  }
}
