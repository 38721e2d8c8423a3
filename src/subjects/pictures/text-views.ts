// The views that are text on the screen, as marks, for a picture of the whole screen.
import { levelsOf } from '../../analysis/levels';
import { columnsIn, fittedText } from '../../drawing/fitted-text';
import { box, label, present, type Group, type Mark, type Size } from '../../drawing/marks';
import type { Role } from '../../drawing/roles';
import { shorten, textWidth, wrapped } from '../../drawing/text';
import { clamp } from '../../trace/lists';
import { outputAt } from '../../trace/position';
import { isAtNoLine } from '../../trace/top-level';
import { explainFinding, headingOf } from '../../wording/explain-finding';
import { verdictOf } from '../findings';
import { lineOf, type Scene } from '../scene';
import { briefCount, countingFormulas } from '../solver/counting';

interface Row {
  readonly text: string;
  readonly roles?: readonly Role[];
  /** That of a band behind it. */
  readonly band?: Role;
}

const [MIN_FONT, MAX_FONT, LEADING, MARGIN] = [12, 20, 1.42, 8];
/** The line that runs is wrapped to this many rows at most. Other lines are cut short. */
const WRAPPED_ROWS = 4;
const TAB = '    ';

function rowMarks(rows: readonly Row[], font: number, width: number): Group {
  const height = font * LEADING;
  const marks = rows.flatMap(({ text, roles = [], band }, at): Mark[] => {
    const y = (at + 0.5) * height;
    // SVG draws a run of spaces as one.
    const spaced = roles.includes('prose') ? text : text.replaceAll(' ', '\u00a0');
    return present([
      band && box(width / 2, y, { width: width - 2, height }, 0, band),
      label(MARGIN, y, spaced, font, 'start', ...roles),
    ]);
  });
  return { x: 0, y: 0, marks };
}

const rowsIn = (height: number, font: number): number =>
  Math.max(Math.floor(height / font / LEADING), 1);

/** The largest type, within bounds, in which so many columns and rows fit. */
function fontFor(columns: number, rows: number, { width, height }: Size): number {
  const across = (width - 2 * MARGIN) / textWidth(' '.repeat(columns), 1);
  return clamp(Math.floor(Math.min(across, height / rows / LEADING)), MIN_FONT, MAX_FONT);
}

function cut(line: string, width: number, font: number): string {
  const columns = columnsIn(width - 2 * MARGIN, font);
  return fittedText(() => shorten(line.replaceAll('\t', TAB), columns), columns);
}

/** Of a longer program, so many lines are worth a smaller type. */
const WANTED_LINES = 11;
/** In characters. One longer line is cut rather than make all the others small. */
const WANTED_COLUMNS = 64;

export function codeMarks(scene: Scene, room: Size): Group {
  const { sheet, selected, position } = scene;
  const all = sheet.text.trimEnd().split('\n');
  const { first = 1, last = all.length } = sheet.functionLines ?? {};
  const lines = all.slice(first - 1, last);
  const digits = String(last).length;
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const font = fontFor(
    Math.min(longest, WANTED_COLUMNS) + digits + 1,
    Math.min(lines.length, WANTED_LINES),
    room,
  );
  const current = selected && !isAtNoLine(selected) ? (lineOf(scene, selected) ?? 0) - first : -1;
  const numbered = (text: string, at: number): string =>
    `${String(first + at).padStart(digits)} ${text}`;
  const gutter = ' '.repeat(digits + 1);
  const width = room.width - 2 * MARGIN - textWidth(gutter, font);
  const pieces = wrapped(
    shorten((lines[current] ?? '').replaceAll('\t', TAB), WRAPPED_ROWS * columnsIn(width, font)),
    width,
    font,
  );
  const band = selected === position.frames.at(-1) ? 'repeated' : 'current';
  const count = Math.max(rowsIn(room.height, font) - pieces.length + 1, 1);
  const start = clamp(current - Math.floor(count / 2), 0, Math.max(lines.length - count, 0));
  const rows = lines.slice(start, start + count).flatMap((text, index): Row[] =>
    start + index === current
      ? pieces.map((piece, row) => ({
          text: row > 0 ? gutter + piece : numbered(piece, current),
          roles: ['bold'],
          band,
        }))
      : [{ text: cut(numbered(text, start + index), room.width, font) }],
  );
  return rowMarks(rows.slice(0, rowsIn(room.height, font)), font, room.width);
}

const OUTPUT_FONT = 14;

/** The latest lines. */
export function outputMarks({ run, position, moveWording }: Scene, { width, height }: Size): Group {
  const { output } = run.subject;
  const [most, rows]: [number, Row[]] = [rowsIn(height, OUTPUT_FONT), []];
  const count = output.countBy(position);
  for (let line = count; line > 0n && rows.length < most; line--) {
    const text = shorten(
      output.textOf(line, () => position, moveWording).trimEnd(),
      2 * columnsIn(width - 2 * MARGIN, OUTPUT_FONT),
    );
    const band = line === count && outputAt(position) !== undefined ? 'repeated' : undefined;
    const roles: Role[] = output.isError?.(line) ? ['danger'] : [];
    const pieces = wrapped(text.replaceAll('\t', TAB), width - 2 * MARGIN, OUTPUT_FONT);
    rows.unshift(...pieces.map((text): Row => ({ text, roles, band })));
  }
  if (rows.length > most || BigInt(rows.length) < count)
    rows.splice(0, rows.length - most + 1, { text: '⋮', roles: ['muted'] });
  return rowMarks(rows, OUTPUT_FONT, width);
}

/** Prose is narrower than the monospace that widths are worked out for. */
const PROSE_WIDTH = 0.95;

export function diagnosisMarks({ run, findings, words }: Scene, { width, height }: Size): Group {
  const paragraphs = present([
    verdictOf(run, words),
    ...findings.map((finding) => `${headingOf(finding, words)}. ${explainFinding(finding, words)}`),
  ]);
  const rowsAt = (font: number): Row[] =>
    paragraphs.flatMap((text) =>
      wrapped(text, width - 2 * MARGIN, font * PROSE_WIDTH).map((text): Row => ({
        text,
        roles: ['prose'],
      })),
    );
  let font = MAX_FONT - 2;
  while (font > MIN_FONT && rowsAt(font).length > rowsIn(height, font)) font--;
  const [rows, most] = [rowsAt(font), rowsIn(height, font)];
  return rowMarks(
    rows.length > most ? [...rows.slice(0, most - 1), { text: '…' }] : rows,
    font,
    width,
  );
}

export function countingMarks({ run: { trace, subject }, view, words }: Scene, room: Size): Group {
  const { level, disk, calls, moves, sum } = words.teaching.counting;
  const disks = subject.moves?.task.disks ?? 0;
  const line = (...cells: (string | number | bigint)[]): string =>
    cells
      .map((cell) => (typeof cell === 'bigint' ? briefCount(cell, words) : String(cell)))
      .map(
        (text) =>
          ' '.repeat(Math.max(8 - Math.round(textWidth(text, 1) / textWidth(' ', 1)), 1)) + text,
      )
      .join('');
  const levels = levelsOf(trace.root).map((each, at): Row => ({
    text: line(at + 1, disks - at, each.calls, each.outputs),
    band: view.litLevel === at + 1 ? 'repeated' : undefined,
  }));
  const font = fontFor(34, levels.length + 6, room);
  const formulas = countingFormulas(disks, words).flatMap((text) =>
    wrapped(text, room.width - 2 * MARGIN, font),
  );
  const spare = rowsIn(room.height, font) - formulas.length - 2;
  const { totals } = trace.root;
  const rows: Row[] = [
    ...formulas.map((text): Row => ({ text, roles: ['accent', 'bold'] })),
    { text: line(level, disk, calls, moves), roles: ['muted'] },
    ...(levels.length > spare
      ? [...levels.slice(0, Math.max(spare - 1, 0)), { text: line('⋮') }]
      : levels),
    { text: line(sum, '', totals.calls, totals.outputs), roles: ['bold'] },
  ];
  return rowMarks(rows, font, room.width);
}
