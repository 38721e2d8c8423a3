import { columnsIn, fittedCall, fittedText } from '../../drawing/fitted-text';
import { textWidth } from '../../drawing/text';
import { partAt } from '../../hanoi/frames';
import type { Run } from '../../hanoi/run';
import { goalOf } from '../../hanoi/solver';
import { latestStep, type LiveFrame, type Position } from '../../trace/position';
import { localsOf, type Variable } from '../../trace/variables';
import type { Catalogue } from '../../wording';
import type { Content } from './markup';
import { badge, BLANK, box, label, PAPER, SANS, type Picture } from './shapes';

const FRAME_PITCH = 50;
const PADDING = 14;
/** Leaves room for a disk's badge. */
const INDENT = 42;
const STATE_GAP = 8;
const LEFT = { 'text-anchor': 'start' };

/** Text is shortened to keep within `maxWidth`. */
export interface StackRoom {
  readonly minWidth: number;
  readonly maxWidth: number;
  readonly rows: number;
}

interface Row {
  readonly disk?: number;
  readonly call: string;
  readonly variables: string;
  readonly state: string;
  readonly running: boolean;
}

/** Where not all fit, the arguments that the call above them already shows give way. */
function variablesText(frame: LiveFrame, width: number): string {
  const all = localsOf(frame);
  const others = all.filter(({ name, value }) => frame.call.args[name] !== value);
  const write = (variables: Variable[], cut: (value: string) => string): string =>
    variables.map(({ name, value }) => `${name}=${cut(String(value))}`).join(', ');
  const shown = others.length > 0 && textWidth(write(all, String), 12) > width ? others : all;
  return fittedText((cut) => write(shown, cut), columnsIn(width, 12));
}

function rowOf(
  { setup }: Run,
  frame: LiveFrame,
  running: boolean,
  width: number,
  { views }: Catalogue,
): Row {
  const { site } = latestStep(frame);
  const part = partAt(site);
  const doing = views.states[running ? 'running' : 'waiting'];
  const place = running ? views.stack.runningAt : views.stack.resumesAt;
  const state = setup
    ? part
      ? `${doing}: ${views.stack.parts[part]}`
      : doing
    : place(Number(site));
  return {
    disk: setup && goalOf(setup, frame.call).n,
    call: fittedCall(frame.call, columnsIn(width - textWidth(state, 12) - STATE_GAP, 14)),
    variables: variablesText(frame, width),
    state,
    running,
  };
}

function drawRow(
  { disk, call, variables, state, running }: Row,
  y: number,
  width: number,
): Content {
  const look = running
    ? { fill: PAPER.accentSoft, stroke: PAPER.accent, 'stroke-width': 2 }
    : { fill: PAPER.surface, stroke: PAPER.outline };
  const left = disk === undefined ? PADDING : INDENT;
  return [
    box(width / 2, y, { width: width - 8, height: FRAME_PITCH - 6 }, 7, look),
    disk !== undefined && badge(23, y, disk, Math.max(textWidth(`${disk}`, 12) + 4, 22)),
    label(left, y - 9, call, 14, { ...LEFT, fill: PAPER.ink, 'font-weight': 700 }),
    label(left, y + 10, variables, 12, { ...LEFT, fill: PAPER.muted }),
    label(width - PADDING, y - 9, state, 12, {
      'text-anchor': 'end',
      fill: PAPER.accent,
      'font-family': SANS,
    }),
  ];
}

/** The running frame on top. Past the room's rows, the lowest row counts the frames left out. */
export function stackPicture(
  run: Run,
  { frames }: Position,
  { minWidth, maxWidth, rows: maxRows }: StackRoom,
  words: Catalogue,
): Picture {
  const hidden = frames.length > maxRows ? frames.length - maxRows + 1 : 0;
  const margins = (run.setup ? INDENT : PADDING) + PADDING;
  const rows = frames
    .slice(hidden)
    .map((frame) => rowOf(run, frame, frame.depth === frames.length, maxWidth - margins, words))
    .reverse();
  const widths = rows.map(({ call, variables, state }) =>
    Math.max(textWidth(call, 14) + textWidth(state, 12) + STATE_GAP, textWidth(variables, 12)),
  );
  const width = Math.max(minWidth, Math.max(...widths) + margins);
  const middleOf = (row: number): number => FRAME_PITCH * (row + 0.5);
  const more = { fill: PAPER.muted, 'font-family': SANS };
  return {
    width,
    height: FRAME_PITCH * Math.max(rows.length + Math.sign(hidden), 1),
    content: [
      rows.map((row, index) => drawRow(row, middleOf(index), width)),
      hidden > 0 &&
        label(width / 2, middleOf(rows.length), words.views.stack.more(hidden), 14, more),
    ],
  };
}

export function blankStack({ minWidth: width, rows }: StackRoom): Picture {
  const frame = { width: width - 8, height: FRAME_PITCH - 6 };
  const content = Array.from({ length: rows }, (_, row) =>
    box(width / 2, FRAME_PITCH * (row + 0.5), frame, 7, BLANK),
  );
  return { width, height: FRAME_PITCH * rows, content };
}
