import type { PegNames, StatedMove, Towers } from '../hanoi/rules';
import { itemAt } from '../trace/lists';
import { columnsIn } from './fitted-text';
import { box, label, path, present, type Mark } from './marks';
import { swatchOf } from './palette';
import { shorten, textWidth } from './text';
import type { DiskBox, PegBox, TowersLayout } from './towers';

/** What the towers show. */
export interface Board {
  readonly towers: Towers;
  readonly pegs: PegNames;
  /** Beside each peg's name, left to right. */
  readonly roles?: readonly (string | undefined)[];
  /** Larger disks than this are dimmed. */
  readonly brightUpTo?: number;
  /** The disk that has just moved. */
  readonly moved?: number;
  /** A disk that a move names, but that is not the one on top. */
  readonly misnamed?: number;
  /** A move to point out without making it. */
  readonly arrow?: StatedMove & { readonly illegal?: boolean };
  /** Why the towers do not follow the run. */
  readonly warning?: string;
}

/** All that decides a disk's marks. */
export interface DiskState extends DiskBox {
  readonly fontSize: number;
  readonly dimmed: boolean;
  readonly moved: boolean;
  readonly misnamed: boolean;
}

/** Thin disks overlap by this much, or the peg would show between them. */
const SEAM = 0.5;
const ARROW_RISE = 22;
const [NAME_FONT, ROLE_FONT, SMALL_FONT] = [15, 13, 12];
const ROLE_GAP = 7;
/** The longest role in any language, with its gap. */
const ROLE_WIDTH = 55;

export function diskStates({ disks, fontSize }: TowersLayout, board: Board): DiskState[] {
  return disks.map((disk) => ({
    ...disk,
    fontSize,
    dimmed: disk.disk > (board.brightUpTo ?? Infinity),
    moved: disk.disk === board.moved,
    misnamed: disk.disk === board.misnamed,
  }));
}

export function diskMarks(state: DiskState): Mark[] {
  const { disk, x, width, numbered, dimmed } = state;
  const height = state.height + (numbered ? 0 : SEAM);
  const [y, swatch] = [state.y + height / 2, swatchOf(disk)];
  const fill = `${dimmed ? 'faded' : 'swatch'}-${swatch}` as const;
  const rim = state.misnamed ? 'wrong' : state.moved ? 'changed' : numbered && 'parted';
  return present([
    box(x, y, { width, height }, height / 2.4, fill, rim),
    numbered && label(x, y, `${disk}`, state.fontSize, 'bold', dimmed ? 'muted' : `ink-${swatch}`),
  ]);
}

/** The floor and the pegs. */
export function standMarks({ pegs, floor, pegTop }: TowersLayout, width: number): Mark[] {
  const poles = pegs.map(({ x }) => `M${x},${floor}V${pegTop}`).join('');
  return [path(`M10,${floor + 2}H${width - 10}${poles}`, 'wood')];
}

/** A peg's name and role. Long names take a smaller type, and leave the role a line of its own. */
export function captionMarks(
  { peg, x }: PegBox,
  floor: number,
  width: number,
  board: Board,
): Mark[] {
  const [name, role = ''] = [board.pegs[peg], board.roles?.[peg]];
  if (board.pegs.some((name) => textWidth(name, NAME_FONT) + ROLE_WIDTH > width / 3)) {
    const shown = shorten(name, Math.max(columnsIn(width / 3, SMALL_FONT), 3));
    return [
      label(x, floor + 11, shown, SMALL_FONT, 'bold'),
      label(x, floor + 23, role, ROLE_FONT, 'accent', 'bold'),
    ];
  }
  const roleWidth = role ? textWidth(role, ROLE_FONT) + ROLE_GAP : 0;
  const nameEnd = x + (textWidth(name, NAME_FONT) - roleWidth) / 2;
  return [
    label(nameEnd, floor + 17, name, NAME_FONT, 'bold', 'end'),
    label(nameEnd + ROLE_GAP, floor + 17, role, ROLE_FONT, 'accent', 'bold', 'start'),
  ];
}

function arrowMarks({ pegs, pegTop }: TowersLayout, { arrow }: Board): Mark[] {
  if (!arrow) return [];
  const { from, to, illegal } = arrow;
  // A peg that does not exist has no place, and the arrow then shrinks to its cross.
  const [start, end] = [itemAt(pegs, from ?? to ?? 1).x, itemAt(pegs, to ?? from ?? 1).x];
  const [y, middle] = [Math.max(pegTop - 6, ARROW_RISE), (start + end) / 2];
  const inset = 8 * Math.sign(end - start);
  const crossY = y - ARROW_RISE * 0.55;
  const shaft = `M${start + inset},${y}Q${middle},${y - ARROW_RISE * 1.2} ${end - inset},${y}`;
  const head = `M${end - 2 * inset},${y - 9}l${inset},9l${-1.5 * inset},3`;
  return present([
    inset !== 0 && path(shaft, 'arrow', illegal && 'illegal', illegal && 'unmade'),
    inset !== 0 && path(head, 'arrow', illegal && 'illegal'),
    illegal && box(middle, crossY, { width: 18, height: 18 }, 9, 'danger'),
    illegal && path(`M${middle - 3.5},${crossY - 3.5}l7,7m0,-7l-7,7`, 'cross'),
  ]);
}

/** What lies over the disks: the counts of those too thin for a number, and the arrow. */
export function overlayMarks(layout: TowersLayout, board: Board): Mark[] {
  const counts = layout.pegs.flatMap(({ x, squeezed }) =>
    squeezed
      ? [
          box(x, squeezed.y, { width: 34, height: 14 }, 7, 'outlined'),
          label(x, squeezed.y, `+${squeezed.count}`, SMALL_FONT, 'bold'),
        ]
      : [],
  );
  return [...counts, ...arrowMarks(layout, board)];
}
