import { findName } from '../trace/names';
import { Refusal } from '../trace/refusal';

declare module '../trace/refusal' {
  interface Problems {
    'template-field': { field: string };
  }
}

const FIELDS = ['move', 'disk', 'from', 'to'] as const;

/** A move with its pegs named. */
export type NamedMove = {
  readonly disk: number;
  readonly from: string;
  readonly to: string;
};

/** Words a move as one line. The move's number stands between the pieces, so there is mostly one. */
export type MoveWording = (move: NamedMove) => readonly string[];

/** A template's text, at even places, and the names of its fields, at odd ones. */
export function splitFields(template: string): string[] {
  return template.split(/\{\s*(\p{L}+)\s*\}/u);
}

/** Reads a wording such as `{move}. disk {disk}: {from} -> {to}`. */
export function readTemplate(template: string): MoveWording {
  const parts = splitFields(template).map((part, place) => {
    if (place % 2 === 0) return part;
    const field = findName(part, FIELDS);
    if (!field) throw new Refusal({ code: 'template-field', field: part });
    return { field };
  });
  return (move) => {
    const pieces = [''];
    for (const part of parts) {
      if (typeof part === 'string') pieces[pieces.length - 1] += part;
      else if (part.field === 'move') pieces.push('');
      else pieces[pieces.length - 1] += String(move[part.field]);
    }
    return pieces;
  };
}
