import { shorten, textWidth } from '../../drawing/text';
import { partAt } from '../../hanoi/frames';
import type { Run } from '../../hanoi/run';
import { goalOf } from '../../hanoi/solver';
import { callText } from '../../trace/model';
import { latestStep, type LiveFrame, type Position } from '../../trace/position';
import { localsOf } from '../../trace/variables';
import type { Catalogue } from '../../wording';
import type { Content } from './markup';
import { badge, BLANK, box, label, PAPER, SANS, type Picture } from './shapes';

const FRAME_PITCH = 50;
const MIN_WIDTH = 330;
const MAX_CHARACTERS = 90;
const INDENT = 42;
const LEFT = { 'text-anchor': 'start' };

interface Row {
  readonly disk?: number;
  readonly call: string;
  readonly variables: string;
  readonly state: string;
  readonly running: boolean;
}

function rowOf({ setup }: Run, frame: LiveFrame, running: boolean, { views }: Catalogue): Row {
  const { site } = latestStep(frame);
  const part = partAt(site);
  const state = views.states[running ? 'running' : 'waiting'];
  const place = running ? views.stack.runningAt : views.stack.resumesAt;
  const variables = localsOf(frame).map(({ name, value }) => `${name}=${value}`);
  return {
    disk: setup && goalOf(setup, frame.call).n,
    call: shorten(callText(frame.call), MAX_CHARACTERS),
    variables: shorten(variables.join(', '), MAX_CHARACTERS),
    state: setup ? (part ? `${state}: ${views.stack.parts[part]}` : state) : place(Number(site)),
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
  const left = disk === undefined ? 14 : INDENT;
  return [
    box(width / 2, y, { width: width - 8, height: FRAME_PITCH - 6 }, 7, look),
    disk !== undefined && badge(23, y, disk, Math.max(textWidth(`${disk}`, 12) + 4, 22)),
    label(left, y - 9, call, 14, { ...LEFT, fill: PAPER.ink, 'font-weight': 700 }),
    label(left, y + 10, variables, 12, { ...LEFT, fill: PAPER.muted }),
    label(width - 14, y - 9, state, 12, {
      'text-anchor': 'end',
      fill: PAPER.accent,
      'font-family': SANS,
    }),
  ];
}

/** The running frame on top. Past `maxRows`, the lowest row counts the frames left out. */
export function stackPicture(
  run: Run,
  { frames }: Position,
  maxRows: number,
  words: Catalogue,
): Picture {
  const hidden = frames.length > maxRows ? frames.length - maxRows + 1 : 0;
  const rows = frames
    .slice(hidden)
    .map((frame) => rowOf(run, frame, frame.depth === frames.length, words))
    .reverse();
  const widths = rows.map(({ call, variables, state }) =>
    Math.max(textWidth(call, 14) + textWidth(state, 12) + 8, textWidth(variables, 12)),
  );
  const width = Math.max(MIN_WIDTH, Math.max(...widths) + INDENT + 14);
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

export function blankStack(rows: number): Picture {
  const frame = { width: MIN_WIDTH - 8, height: FRAME_PITCH - 6 };
  const content = Array.from({ length: rows }, (_, row) =>
    box(MIN_WIDTH / 2, FRAME_PITCH * (row + 0.5), frame, 7, BLANK),
  );
  return { width: MIN_WIDTH, height: FRAME_PITCH * rows, content };
}
