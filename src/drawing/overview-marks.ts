import { textWidth } from './text';
import type { Frame } from '../trace/position';
import type { Labeller } from './labels';
import { badge, label, path, type Mark, type Size } from './marks';
import { boxOf, stackBars, type Bar, type Overview } from './overview';
import type { Role } from './roles';
import { TREE_FONT } from './tree-sizes';

/** The lit path stays visible where its calls are narrower than this, and its end where it is lower. */
const [LEAST_WAITING, LEAST_RUNNING] = [
  { width: 3, height: 0 },
  { width: 3, height: 2 },
];
/** The height of a row that holds a label. */
export const LABEL_HEIGHT = 18;
/** With its gap. */
const BADGE_WIDTH = 24;

function shapeOf(overview: Overview, bars: readonly Bar[], role: Role, least?: Size): Mark {
  const round = (value: number): number => Math.round(value * 100) / 100;
  const boxes = bars.map((bar) => {
    const { x, y, width, height } = boxOf(overview, bar, least);
    // The bottom is rounded as the next top is, or a seam would show between two bars.
    return `M${round(x)},${round(y)}h${round(width)}V${round(y + height)}h${-round(width)}z`;
  });
  return path(boxes.join(''), role);
}

/** As much of a call's label as its bar holds. */
function labelMarks(overview: Overview, subject: Labeller, bar: Bar, ...ink: Role[]): Mark[] {
  const { x, y, width, height } = boxOf(overview, bar);
  const { call } = bar;
  if (!call || height < LABEL_HEIGHT || width < BADGE_WIDTH) return [];
  const labels = [false, true].map((short) => subject.label(call, short));
  const disk = labels[0]?.badge;
  const before = disk === undefined ? 0 : BADGE_WIDTH;
  const { text = '' } =
    labels.find(({ text }) => before + textWidth(text, TREE_FONT) + 6 <= width) ?? {};
  const [left, middle] = [x + (width - before - textWidth(text, TREE_FONT)) / 2, y + height / 2];
  return [
    ...(disk === undefined ? [] : badge(left + before / 2, middle, disk, BADGE_WIDTH - 4)),
    ...(text ? [label(left + before, middle, text, TREE_FONT, 'start', ...ink)] : []),
  ];
}

/** Every call, as done or as still to come. A view shows the one up to the step, and the other after. */
export function runMarks(overview: Overview, role: 'done' | 'to-come', subject?: Labeller): Mark[] {
  const { bars } = overview;
  const labels = subject ? bars.flatMap((bar) => labelMarks(overview, subject, bar)) : [];
  return [shapeOf(overview, bars, role), ...labels];
}

/** The frames on the stack. */
export function litMarks(overview: Overview, frames: readonly Frame[], subject: Labeller): Mark[] {
  const bars = stackBars(overview, frames);
  const [waiting, running] = [bars.slice(0, -1), bars.slice(-1)];
  return [
    shapeOf(overview, waiting, 'accent', LEAST_WAITING),
    shapeOf(overview, running, 'inked', LEAST_RUNNING),
    ...bars.flatMap((bar) => labelMarks(overview, subject, bar, 'reversed', 'bold')),
  ];
}
