import type { Range } from '../../analysis/data/bounds';

export type Place = readonly [row: number, column: number];

/** A swatch's number, or how far a memo's entry is. */
export type Tone = number | 'filled' | 'unfilled' | undefined;

export interface GridFigure {
  readonly kind: 'grid';
  readonly name: string;
  readonly rows: number;
  readonly columns: number;
  /** In ems. */
  readonly widest: number;
  /** The id of the list that a row is. */
  ownerOf(row: number): number | undefined;
  /** A short row has none at its end. */
  textAt(row: number, column: number): string | undefined;
  /** All that a cell can have. */
  readonly tones: readonly Tone[];
  /** It is the same list for as long as the row does not change, so what is drawn of it can be kept. */
  tonesOf(row: number): readonly Tone[];
  /** The selected frame's variables that are a row and a column. */
  readonly pointers: readonly {
    readonly name: string;
    readonly axis: 0 | 1;
    readonly at: number;
  }[];
  readonly current?: Place;
  readonly region?: readonly [rows: Range, columns: Range];
  /** The cells of the waiting frames, outermost first. */
  readonly trail: readonly Place[];
  /** Whether every call goes to a cell beside its caller's, as in a maze. */
  readonly isWalk: boolean;
  readonly read: readonly Place[];
  readonly written: readonly Place[];
  readonly hits: readonly Place[];
  /** Cells that this step put back as they began, each with what it held. */
  readonly undone: readonly { readonly place: Place; readonly text: string }[];
}
