import type { Encoded, Gone } from '../trace/encoded';
import type { EngineEvent } from './engine';

// What each thing takes, in bytes: the more of its share of memory and its row in a saved trace.
const CALL = 260;
const STEP = 8;
const EFFECTS = 90;
const VARIABLE = 16;
const OBJECT = 160;
const WRITE = 130;
const SLOT = 8;
const STRING = 100;
/** A character is held as a string, as a row and in the file's text, and may take two bytes in each. */
const CHARACTER = 3;

function textWeight(text: string): number {
  // JSON writes a control character as six, and UTF-8 takes three bytes for Hangul.
  return text.length * CHARACTER * (/[^ -~\n]/.test(text) ? 6 : 1);
}

function valueWeight(value: Encoded | Gone | undefined): number {
  if (typeof value === 'number') return Number.isInteger(value) && value < 1e6 ? SLOT : 6 * SLOT;
  if (typeof value === 'string') return 2 * SLOT + textWeight(value);
  if (typeof value !== 'object' || value === null) return 2 * SLOT;
  const text = 'text' in value ? value.text : value[0];
  return 3 * SLOT + (typeof text === 'string' ? textWeight(text) : 0);
}

function slotsWeight(slots: readonly Encoded[]): number {
  let weight = 0;
  for (const slot of slots) weight += valueWeight(slot);
  return weight;
}

function variablesWeight(bound: Readonly<Record<string, Encoded | Gone>> | 0 | undefined): number {
  let weight = 0;
  if (!bound) return weight;
  for (const name in bound) weight += VARIABLE + name.length * CHARACTER + valueWeight(bound[name]);
  return weight;
}

/** About how many bytes an event adds to a trace. */
export function weightOf(event: EngineEvent): number {
  switch (event[0]) {
    case 'call':
      return CALL + event[2].length + variablesWeight(event[3]) + variablesWeight(event[4]);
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
    case 'shape':
      return OBJECT + textWeight(JSON.stringify(event[1]));
    case 'stderr':
    case 'input':
      return EFFECTS + textWeight(event[1]);
    default:
      return 0;
  }
}
