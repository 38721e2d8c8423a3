import { swatchOf } from './palette';
import type { Role } from './roles';

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A look that the program chose, as for a turtle's pen. It wins over a role's. */
export type Paint = Readonly<Partial<Record<'fill' | 'stroke' | 'stroke-width', string | number>>>;

/** One shape of a picture. Its roles say how it looks. */
export type Mark = { readonly roles: readonly Role[]; readonly paint?: Paint } & (
  | ({ readonly shape: 'box'; readonly radius: number } & Point & Size)
  | ({ readonly shape: 'label'; readonly text: string; readonly size: number } & Point)
  | { readonly shape: 'path'; readonly d: string }
);

/** Marks that are scaled, and then moved by `x` and `y`. */
export interface Group extends Point {
  readonly scale?: number;
  readonly marks: readonly (Mark | Group)[];
}

export interface Picture extends Size, Group {
  /** Whether part of a tree is folded, because all of it would not fit. */
  readonly abridged?: boolean;
  /** What it shows, in words. */
  readonly description?: string;
}

/** A role, or what `condition && role` gives in its place. */
type Roles = readonly (Role | false | undefined)[];

export function present<Item>(items: readonly (Item | false | undefined)[]): Item[] {
  return items.filter((item): item is Item => item !== false && item !== undefined);
}

/** A rounded box, given its centre. */
export function box(x: number, y: number, size: Size, radius: number, ...roles: Roles): Mark {
  const { width, height } = size;
  const corner = { x: x - width / 2, y: y - height / 2 };
  return { shape: 'box', ...corner, width, height, radius, roles: present(['box', ...roles]) };
}

/** A line of text, centred on a point. Its baseline is worked out, since few programs can centre it. */
export function label(x: number, y: number, text: string, size: number, ...roles: Roles): Mark {
  return { shape: 'label', x, y: y + size * 0.35, text, size, roles: present(['label', ...roles]) };
}

export function path(d: string, ...roles: Roles): Mark {
  return { shape: 'path', d, roles: present(['path', ...roles]) };
}

/** A disk's number on its colour. */
export function badge(x: number, y: number, disk: number, width: number, ...roles: Roles): Mark[] {
  return [
    box(x, y, { width, height: 18 }, 9, `swatch-${swatchOf(disk)}`, ...roles),
    label(x, y, String(disk), 12, `ink-${swatchOf(disk)}`, 'bold'),
  ];
}
