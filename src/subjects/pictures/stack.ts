import { columnsIn, fittedCall, fittedText } from '../../drawing/fitted-text';
import { badge, box, label, present, type Mark, type Picture } from '../../drawing/marks';
import { textWidth } from '../../drawing/text';
import { clamp } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import type { LiveFrame } from '../../trace/position';
import { MAX_VALUE_TEXT } from '../../trace/text';
import { entryPointOf, ownFrames } from '../../trace/top-level';
import { showsUnset } from '../../trace/unset';
import { globalsAt, localsOf, type Variable } from '../../trace/variables';
import type { Canvas } from '.';
import { originalText } from '../aliases';
import { Holdings, isAsLabelled } from '../holdings';
import { frameRow, frameState, type Scene } from '../scene';

export const FRAME_PITCH = 46;
const GLOBALS_HEIGHT = 22;
const PADDING = 12;
const BADGE_WIDTH = 28;
const [TITLE_FONT, FONT] = [14, 12];
/** A frame is as wide as a call with its part needs, and no wider than the eye can follow. */
const [MIN_WIDTH, MAX_WIDTH] = [460, 640];
/** Of a canvas that the stack has to itself. */
const FILLED = 0.92;

/** Under the frames of a run that has globals, at every step, so that the frames keep still. */
export function globalsHeight(trace: Trace): number {
  return globalsAt(trace, Number(trace.root.totals.steps)).length > 0 ? GLOBALS_HEIGHT : 0;
}

/** What follows a variable's value, in brackets, and the colour behind that. */
type Notes = ReadonlyMap<string, { readonly text: string; readonly swatch: number }>;

function notesOf({ words }: Scene, frame: LiveFrame, { aliasing }: Holdings): Notes {
  return new Map(
    Object.keys(frame.call.aliases ?? {}).flatMap((name) => {
      const original = aliasing.originalOf(frame, name);
      return original ? [[name, { ...original, text: `(${originalText(original, words)})` }]] : [];
    }),
  );
}

/** Where not all fit, the arguments that the call above them already shows give way. */
function localsMarks(
  scene: Scene,
  frame: LiveFrame,
  holdings: Holdings,
  left: number,
  width: number,
): Mark[] {
  const all = localsOf(frame, holdings.step);
  const others = all.filter((variable) => !isAsLabelled(frame.call, variable, holdings.step));
  const notes = notesOf(scene, frame, holdings);
  const text = variablesText(all, holdings, width, others, notes);
  let end = 0;
  const tints = [...notes.values()].flatMap(({ text: note, swatch }) => {
    const start = text.indexOf(note, end);
    if (start < 0) return [];
    end = start + note.length;
    const size = { width: textWidth(note, FONT), height: FONT + 4 };
    // SVG draws a run of spaces as one.
    const x = left + textWidth(text.slice(0, start).replace(/ +/g, ' '), FONT) + size.width / 2;
    return box(x, 9, size, 4, `faded-${swatch}`);
  });
  return [...tints, label(left, 9, text, FONT, 'start', 'muted')];
}

function variablesText(
  all: readonly Variable[],
  holdings: Holdings,
  width: number,
  fewer = all,
  notes?: Notes,
): string {
  const textOf = ({ value }: Variable): string =>
    holdings
      .piecesOf(value, MAX_VALUE_TEXT)
      .map(({ text }) => text)
      .join('');
  const texts = new Map(all.map((variable) => [variable, textOf(variable)]));
  const noteOf = ({ name }: Variable): string =>
    notes?.has(name) ? ` ${notes.get(name)?.text}` : '';
  const write = (variables: readonly Variable[], cut: (value: string) => string): string =>
    variables
      .map((variable) => `${variable.name}=${cut(texts.get(variable) ?? '')}${noteOf(variable)}`)
      .join('  ');
  const shown = textWidth(write(all, String), FONT) > width ? fewer : all;
  return fittedText((cut) => write(shown, cut), columnsIn(width, FONT));
}

/** Explains a `?` among some variables, at the right end of a row, if there is room. */
function unsetMark(
  { words, position }: Scene,
  variables: readonly Variable[],
  right: number,
  y: number,
  room: number,
): Mark | false {
  const { unset } = words.views.stack;
  const hasUnset = variables.some(({ value }) => showsUnset(value, Number(position.step)));
  return (
    hasUnset &&
    textWidth(unset, FONT) <= room &&
    label(right, y, unset, FONT, 'end', 'prose', 'muted')
  );
}

function frameMarks(
  scene: Scene,
  frame: LiveFrame,
  holdings: Holdings,
  width: number,
  blank?: boolean,
): Mark[] {
  const size = { width: width - 4, height: FRAME_PITCH - 5 };
  if (blank) return [box(width / 2, 0, size, 7, 'outlined')];
  const state = frameState(scene, frame);
  const { badge: disk, parts, place } = frameRow(scene.run.subject, state, scene.words);
  const [left, right] = [PADDING + (disk === undefined ? 0 : BADGE_WIDTH), width - PADDING];
  const beside = (text: string): number => right - left - textWidth(text, FONT);
  const title = fittedCall(frame.call, columnsIn(right - left, TITLE_FONT));
  const part = parts?.find(
    ({ name, current }) => current && textWidth(title, TITLE_FONT) < beside(name),
  );
  const swatch = holdings.aliasing.swatchOf(frame);
  const roles = state.running ? (['waiting', 'current'] as const) : (['outlined'] as const);
  return present([
    box(width / 2, 0, size, 7, ...roles, state.selected && !state.running && 'selected'),
    ...(disk === undefined ? [] : badge(PADDING + 10, 0, disk, BADGE_WIDTH - 4)),
    label(left, -9, title, TITLE_FONT, 'start', 'bold'),
    swatch !== undefined &&
      box(7, 0, { width: 4, height: size.height - 10 }, 2, `swatch-${swatch}`),
    ...localsMarks(scene, frame, holdings, left, beside(place)),
    part && label(right, -9, part.name, FONT, 'end', 'prose'),
    unsetMark(
      scene,
      localsOf(frame, holdings.step),
      right,
      -9,
      right - left - textWidth(title, TITLE_FONT),
    ),
    label(right, 9, place, FONT, 'end', 'prose', 'accent'),
  ]);
}

function globalsMarks(scene: Scene, holdings: Holdings, width: number): Mark[] {
  if (holdings.globals.length === 0) return [];
  const heading = scene.words.views.stack.globals;
  const left = PADDING + textWidth(`${heading} `, FONT);
  const text = variablesText(holdings.globals, holdings, width - left - PADDING);
  const right = width - PADDING;
  return present([
    label(PADDING, 0, heading, FONT, 'start', 'muted', 'prose'),
    label(left, 0, text, FONT, 'start', 'muted'),
    unsetMark(scene, holdings.globals, right, 0, right - left - textWidth(text, FONT)),
  ]);
}

/** The running frame on top, and the outermost at the bottom. One row counts those that do not fit. */
export function stackPicture(scene: Scene, canvas: Canvas): Picture {
  const { zoom, blank, top } = canvas;
  const frames = ownFrames(scene.position.frames);
  // On a canvas that may enlarge it, the stack is alone. On a slide, it takes only the height it needs.
  const isAlone = zoom[1] > zoom[0];
  const filled = isAlone ? FILLED : 1;
  const [width, height] = [canvas.width * filled, canvas.height * filled];
  const foot = blank ? 0 : globalsHeight(scene.run.trace);
  const most = Math.floor((height / zoom[0] - foot) / FRAME_PITCH);
  // A worksheet has as many spaces at every step, or they would give the depth away.
  const deepest = top.depth + top.call.totals.depth - (entryPointOf(scene.run.trace.root) ? 2 : 1);
  const wanted = blank ? deepest : frames.length;
  const count = clamp(wanted, 0, most);
  const scale = clamp(Math.min(height / (FRAME_PITCH * count + foot), width / MIN_WIDTH), ...zoom);
  const across = Math.min(width / scale, MAX_WIDTH);
  const hidden = blank ? 0 : frames.length - count;
  const shown = frames.filter((_, index) => index === 0 || index > hidden);
  const holdings = new Holdings(scene.run.trace, shown, Number(scene.position.step));
  const rows = Array.from({ length: count }, (_, row) => {
    const frame = frames[blank || row === 0 ? 0 : row + hidden] as LiveFrame;
    const more = label(
      across / 2,
      0,
      scene.words.views.stack.more(hidden + 1),
      TITLE_FONT,
      'muted',
      'prose',
    );
    const marks =
      hidden > 0 && row === 1 ? [more] : frameMarks(scene, frame, holdings, across, blank);
    return { x: 0, y: -foot - FRAME_PITCH * (row + 0.5), marks };
  });
  if (foot) rows.push({ x: 0, y: -foot / 2, marks: globalsMarks(scene, holdings, across) });
  const needed = (count * FRAME_PITCH + foot) * scale;
  const size = { width: canvas.width, height: isAlone ? canvas.height : needed };
  const [x, y] = [(size.width - across * scale) / 2, (size.height + needed) / 2];
  return { ...size, x, y, scale, marks: rows };
}
