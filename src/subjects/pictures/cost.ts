import { costOf } from '../../analysis/cost';
import { growthText, recurrenceText } from '../../analysis/recurrence';
import { repeatedWorkIn } from '../../analysis/repeated-work';
import { fittedCall } from '../../drawing/fitted-text';
import { box, label, path, present, type Mark, type Picture } from '../../drawing/marks';
import { wrapped } from '../../drawing/text';
import { clamp } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import { Refusal } from '../../trace/refusal';
import type { Catalogue } from '../../wording';
import { MISTAKES } from '../../wording/mistakes';
import type { Canvas } from '.';
import type { Scene } from '../scene';

declare module '../../trace/refusal' {
  interface Problems {
    'view-needs-recursion': object;
  }
}

export interface CostRow {
  readonly level: number;
  /** That of the tree's row for it. */
  readonly depth: number;
  readonly calls: string;
  readonly size: string;
  readonly work: string;
  /** The two parts of its bar, as shares of the longest: items written and read, or steps and nothing. */
  readonly bar: readonly [solid: number, pale: number];
}

/** What the Cost view says. */
export interface CostTable {
  readonly headings: readonly [level: string, calls: string, size: string, work: string];
  readonly rows: readonly CostRow[];
  readonly total: { readonly calls: string; readonly work: string };
  /** The recurrence and then its sum, as far as they are known. */
  readonly formulas: readonly string[];
  /** On work that is repeated many times. */
  readonly hint?: string;
  readonly notes: readonly string[];
}

/** Of more levels, only every so-manyth has a row. */
const MAX_ROWS = 24;
/** In characters. */
const MAX_CALL = 40;

function hintOn(trace: Trace, language: Catalogue['language']): string | undefined {
  const work = repeatedWorkIn(trace);
  if (!work) return undefined;
  const { call, times, calls, needed } = work;
  return MISTAKES[language].repeatedWork(fittedCall(call, MAX_CALL), times, calls, needed);
}

export function costTable(trace: Trace, { views, number, language }: Catalogue): CostTable {
  const { levels, unit, recurrence, distinct, sizeParameter } = costOf(trace);
  const words = views.cost;
  const partsOf = ({ steps, writes, reads }: (typeof levels)[number]): [number, number] =>
    unit === 'items' ? [writes, reads] : [steps, 0];
  const sum = (measure: (level: (typeof levels)[number]) => number): number =>
    levels.reduce((total, level) => total + measure(level), 0);
  const [solid, pale] = [sum((level) => partsOf(level)[0]), sum((level) => partsOf(level)[1])];
  const workText = (first: number, second: number): string =>
    solid > 0 && pale > 0 ? `${number(first)} + ${number(second)}` : number(first + second);
  const longest = levels.reduce(
    (most, level) => Math.max(most, partsOf(level)[0] + partsOf(level)[1]),
    1,
  );
  const stride = Math.ceil(levels.length / MAX_ROWS);
  const rows = levels.flatMap((level, at): CostRow[] => {
    const [first, second] = partsOf(level);
    const size = [...new Set(level.size)].map(number).join('–');
    const row = {
      level: at + 1,
      depth: level.depth,
      calls: number(level.calls),
      size,
      work: workText(first, second),
    };
    return at % stride === 0 || at === levels.length - 1
      ? [{ ...row, bar: [first / longest, second / longest] }]
      : [];
  });
  const calls = sum((level) => level.calls);
  const growth = recurrence && growthText(recurrence);
  const measure =
    unit === 'steps' ? 'steps' : solid === 0 ? 'read' : pale === 0 ? 'written' : 'both';
  return {
    headings: [
      words.level,
      words.calls,
      levels[0]?.size ? (sizeParameter ?? words.size) : '',
      words.work[measure],
    ],
    rows,
    total: { calls: number(calls), work: workText(solid, pale) },
    formulas: present([recurrence && recurrenceText(recurrence), growth && `T(n) = ${growth}`]),
    hint: hintOn(trace, language),
    notes: present([
      recurrence && words.observed(sizeParameter, growth !== undefined),
      distinct !== undefined && words.distinct(calls, distinct),
      stride > 1 && words.sampled(stride),
      words.measures[unit],
    ]),
  };
}

const [WIDTH, ROW, FONT] = [560, 22, 14];
/** The right edges of the first three columns, and where the bars begin and end. */
const [EDGES, BAR_START, BAR_END] = [[56, 126, 216], 232, 430];

const linesOf = (text: string): string[] => wrapped(text, WIDTH, 11);

export function costPicture({ run, words }: Scene, { width, height, zoom }: Canvas): Picture {
  if (!run.subject.views.includes('cost')) throw new Refusal({ code: 'view-needs-recursion' });
  const { headings, rows, total, formulas, hint, notes } = costTable(run.trace, words);
  const formula = formulas.join(',  ');
  const yOf = (row: number): number => (row + 0.5) * ROW;
  const cells = (row: number, texts: readonly string[], isBold: boolean): Mark[] =>
    EDGES.map((x, at) =>
      label(x, yOf(row), texts[at] ?? '', FONT, 'end', isBold && 'bold', isBold && 'prose'),
    );
  const length = BAR_END - BAR_START;
  const bar = (row: number, from: number, share: number): Mark =>
    box(
      BAR_START + (from + share / 2) * length,
      yOf(row),
      { width: share * length, height: ROW - 6 },
      0,
      'accent',
      from + share > (rows[row - 1]?.bar[0] ?? 0) && 'pale',
    );
  const foot = rows.length + 1;
  const hintLines = hint ? linesOf(hint) : [];
  const lines = [...hintLines, ...notes.flatMap(linesOf)];
  const notesTop = yOf(foot + (formula ? 2.6 : 1.3));
  const marks = present([
    ...cells(0, headings, true),
    label(BAR_START, yOf(0), headings[3], FONT, 'start', 'bold', 'prose'),
    ...rows.flatMap(({ level, calls, size, work, bar: [solid, pale] }, at) => [
      ...cells(at + 1, [String(level), calls, size], false),
      bar(at + 1, 0, solid),
      bar(at + 1, solid, pale),
      label(BAR_START + (solid + pale) * length + 6, yOf(at + 1), work, FONT, 'start'),
    ]),
    path(`M0,${foot * ROW}H${WIDTH}`, 'outlined'),
    ...cells(foot, [words.views.cost.total, total.calls], true),
    label(BAR_START, yOf(foot), total.work, FONT, 'start', 'bold', 'prose'),
    label(WIDTH / 2, yOf(foot + 1.4), formula, 17, 'bold', 'accent', 'prose'),
    ...lines.map((line, at) =>
      label(WIDTH / 2, notesTop + at * 16, line, 12, at >= hintLines.length && 'muted', 'prose'),
    ),
  ]);
  const needed = notesTop + lines.length * 16;
  const scale = clamp(0.94 * Math.min(width / WIDTH, height / needed), 0.1, zoom[1]);
  const description = rows
    .map(({ level, calls, work }) => `${level}: ${calls}, ${work}`)
    .join('; ');
  return {
    width,
    height,
    x: (width - WIDTH * scale) / 2,
    y: (height - needed * scale) / 2,
    scale,
    marks,
    description: `${headings[0]}: ${headings[1]}, ${headings[3]}. ${description}${hint ? `. ${hint}` : ''}`,
  };
}
