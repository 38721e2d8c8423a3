// A figure in words, for those who do not see it.
import type { Figure } from '../../../drawing/data';
import type { GridFigure, Place } from '../../../drawing/data/grid-figure';
import type { NetworkFigure, NodeKey } from '../../../drawing/data/network-figure';
import type { Strip } from '../../../drawing/data/strip';
import { countWhile } from '../../../trace/lists';
import type { Catalogue } from '../../../wording';

type Words = Catalogue['views']['data'];

/** In items, rows or links. Nobody listens to more. */
const MAX_TOLD = 24;

function listed(count: number, textAt: (index: number) => string, separator = ', '): string {
  const texts = Array.from({ length: Math.min(count, MAX_TOLD) }, (_, index) => textAt(index));
  return [...texts, ...(count > MAX_TOLD ? ['…'] : [])].join(separator);
}

const fact = (heading: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${heading}: ${listed(items.length, (at) => items[at] ?? '')}`] : [];

export function stripFacts(strip: Strip, words: Words): string[] {
  const { name, length, lit, pointers } = strip;
  const item = (index: number): string =>
    `${name}[${strip.captionAt(index)}] = ${strip.textAt(index)}`;
  const isKeyed = length > 0 && !/^0?$/.test(strip.captionAt(0));
  const textAt = (index: number): string =>
    (isKeyed ? `${strip.captionAt(index)} → ` : '') + strip.textAt(index);
  return [
    `${name}: ${listed(length + Number(Boolean(strip.goesOn)), (at) => (at < length ? textAt(at) : '…')) || words.empty}`,
    ...fact(words.part, lit ? [lit[1] < lit[0] ? words.empty : lit.join('..')] : []),
    ...pointers.map(({ name, at }) => `${name} = ${at}`),
    ...(['read', 'written', 'hits'] as const).flatMap((what) =>
      fact(words[what], [...strip[what]].slice(0, MAX_TOLD + 1).map(item)),
    ),
    ...fact(words.removed, strip.removed === undefined ? [] : [strip.removed]),
  ];
}

function gridFacts(grid: GridFigure, words: Words): string[] {
  const { name, rows, columns, current, region } = grid;
  const cell = ([row, column]: Place): string => `${name}[${row}][${column}]`;
  const valued = (place: Place): string => `${cell(place)} = ${grid.textAt(...place)}`;
  return [
    `${name}, ${rows} × ${columns}: ${listed(rows, (row) => listed(columns, (column) => grid.textAt(row, column) ?? '', ' '), '; ')}`,
    ...fact(
      words.part,
      region
        ? [region.map((range) => range.join('..')).join(' × ')]
        : current
          ? [cell(current)]
          : [],
    ),
    ...(['read', 'written', 'hits'] as const).flatMap((what) =>
      fact(words[what], grid[what].map(valued)),
    ),
    ...fact(
      words.removed,
      grid.undone.map(({ text }) => text),
    ),
  ];
}

function networkFacts({ name, nodes, path, linesOf }: NetworkFigure, words: Words): string[] {
  const textOf = (key: NodeKey): string => linesOf(key).join(' ');
  const present = nodes.filter(({ isFuture }) => !isFuture);
  const links = present
    .slice(0, 2 * MAX_TOLD)
    .flatMap(({ key, edges }) =>
      edges
        .filter(({ state }) => state !== 'future' && state !== 'cut')
        .map(({ to, hasHead }) => `${textOf(key)} ${hasHead ? '→' : '–'} ${textOf(to)}`),
    );
  return [
    `${name}: ${words.nodes(present.length)}`,
    ...fact(words.links, links),
    ...fact(words.part, path.slice(-1).map(textOf)),
  ];
}

export function factsOf(figure: Figure, words: Words): string[] {
  if (figure.kind === 'array') return stripFacts(figure.strip, words);
  if (figure.kind === 'grid') return gridFacts(figure, words);
  if (figure.kind !== 'turtle') return networkFacts(figure, words);
  const lines = figure.strokes.filter(({ row }) => row[0] === 'line');
  const by = (last: number): number =>
    countWhile(lines, ({ step }) => step <= Math.min(last, figure.step));
  const own = figure.lit ? [words.ownStrokes(by(figure.lit[1]) - by(figure.lit[0] - 1))] : [];
  return [words.strokes(by(figure.step), lines.length), ...own];
}
