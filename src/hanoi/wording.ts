import { findName } from '../trace/names';
import { Refusal } from '../trace/refusal';
import { splitFields } from './template';

declare module '../trace/refusal' {
  interface Problems {
    'wording-field': { field: string };
    'wording-incomplete': object;
    'wording-too-long': { characters: number; gaps: number };
  }
}

/** `spare` is any other peg, and `number` any other number. */
const PLACES = ['disk', 'from', 'to', 'spare', 'number'] as const;
export type Place = (typeof PLACES)[number];

/** How a move is stated: fixed text before, between and after its places. */
export interface Wording {
  readonly fixed: readonly string[];
  readonly places: readonly Place[];
}

/** In fixed text, it stands for any few words. */
export const GAP = '…';
/** Each gap multiplies the time that a line can take to fail. */
const MOST_GAPS = 3;
const LONGEST_TEMPLATE = 1000;
/** Between the wordings of a template. */
const OR = ' || ';

export const holdsPeg = (place: Place): boolean => place !== 'disk' && place !== 'number';

export const isVague = ({ fixed }: Wording): boolean =>
  fixed.join('').split(GAP).length > MOST_GAPS + 1;

function readWording(text: string): Wording {
  const parts = splitFields(text.trim().replaceAll('...', GAP));
  const places = parts
    .filter((_, index) => index % 2 === 1)
    .map((field) => {
      // So that a template of `impera moves` reads its own output.
      const place = findName(field, [...PLACES, 'move']);
      if (!place) throw new Refusal({ code: 'wording-field', field });
      return place === 'move' ? 'number' : place;
    });
  return { fixed: parts.filter((_, index) => index % 2 === 0), places };
}

export function statesMove({ places }: Wording): boolean {
  return places.includes('to') && (places.includes('from') || places.includes('disk'));
}

/** Reads a template such as `Move disk {disk} from {from} to {to} || Top: {from} -> {to}`. */
export function readWordings(template: string): Wording[] {
  const pieces = template.split(OR.trim()).map(readWording);
  const wordings = pieces.every(statesMove) ? pieces : [readWording(template)];
  if (!wordings.every(statesMove)) throw new Refusal({ code: 'wording-incomplete' });
  if (wordings.some(isVague) || template.length > LONGEST_TEMPLATE) {
    throw new Refusal({ code: 'wording-too-long', characters: LONGEST_TEMPLATE, gaps: MOST_GAPS });
  }
  return wordings;
}

export function templateOf(wordings: readonly Wording[]): string {
  const written = wordings.map(({ fixed, places }) =>
    fixed.map((text, index) => (index > 0 ? `{${places[index - 1]}}` : '') + text).join(''),
  );
  return written.map((text) => text.replace(/\s+/g, ' ').trim()).join(OR);
}
