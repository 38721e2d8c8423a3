import { distinct, groupsOf, most, narrow } from '../../trace/groups';
import { itemAt } from '../../trace/lists';
import { MAX_DISKS } from '../setup';
import type { Place, Wording } from '../wording';
import { pegsAmong } from './found';
import { areUsualNumbers, type Known } from './known';
import { BACKWARD_ARROW, FORWARD_ARROW, isNumber } from './text';
import { TWO_DISKS } from './trial';

/** A line, and the move that it was read as. */
export interface Example {
  readonly text: string;
  readonly from: string;
  readonly to: string;
}

/** A choice that only someone who knows the language of the lines can confirm. */
export type Warning =
  | ({ readonly code: 'target-first' | 'peg-passed-over' } & Example)
  | { readonly code: 'constant-number'; readonly value: number }
  | { readonly code: 'other-number' };

/** A wording whose places have no meaning yet, and what they hold in the head of the text. */
export interface Table extends Wording {
  readonly columns: readonly (readonly string[])[];
  /** Which move each row is, from 0. */
  readonly moves: readonly number[];
  readonly firstLine: string;
}

/** The places of a move's pegs. Without `from`, a move names its disk and its target. */
export interface Route {
  readonly from?: number;
  readonly to: number;
  /** The target comes first, and no arrow says so. */
  readonly isTurned?: boolean;
}

type Pair = [number, number];

const isConstant = (column: readonly string[]): boolean => new Set(column).size === 1;

/** A step counts up or down. A clock may stand still too, but takes more values than a peg. */
function counts(column: readonly string[]): boolean {
  const signs = column.slice(1).map((value, row) => Math.sign(Number(value) - Number(column[row])));
  const goesOneWay = new Set(signs.filter(Boolean)).size === 1 && signs.length > 1;
  return goesOneWay && (!signs.includes(0) || new Set(column).size > 3);
}

/** Whether a column goes 1, 2, 1, 3, 1, 2, 1, as the disks of most wrong programs still do. */
function isRuler({ columns, moves }: Table, place: number, disks = MAX_DISKS): boolean {
  const values = itemAt(columns, place).map(Number);
  // Move k takes the disk of its lowest binary 1.
  const diskOf = (move: number): number => 32 - Math.clz32(~move & (move + 1));
  const offsets = moves.map((move, row) => itemAt(values, row) - diskOf(move));
  const [offset = NaN, ...others] = new Set(offsets);
  return others.length === 0 && Math.abs(offset) <= 1 && Math.max(...values) <= disks;
}

/** Whether the smallest disks are each named twice as often as the next, in whatever order. */
function halves(column: readonly string[]): boolean {
  const groups = groupsOf(column.map(Number), (value) => value).slice(0, 3);
  const isHalf = (group: number[], before: number[]): boolean =>
    group[0] === itemAt(before, 0) + 1 && Math.round(before.length / group.length) === 2;
  return (
    groups.length > 1 &&
    groups.slice(1).every((group, index) => isHalf(group, itemAt(groups, index)))
  );
}

/** The place that always holds the peg that two others do not. */
function sparePlace({ columns }: Table, one: number, other: number): number {
  return columns.findIndex((column) => {
    const rows = column.map((value, row) => [value, columns[one]?.[row], columns[other]?.[row]]);
    return new Set(rows.flat()).size === 3 && rows.every((pegs) => new Set(pegs).size === 3);
  });
}

/** 1 or −1 if an arrow between two places points to the later or to the earlier one. */
function arrowBetween({ fixed }: Table, one: number, other: number): number {
  const between = fixed.slice(one + 1, other + 1).join(' ');
  return Number(FORWARD_ARROW.test(between)) - Number(BACKWARD_ARROW.test(between));
}

/** Every way in which a wording could state a move. What the moves would then be plays no part. */
export function routesOf(table: Table, known: Known): Route[] {
  const column = (place: number): readonly string[] => itemAt(table.columns, place);
  const all = [...table.places.keys()];
  const named = all.filter((place) => table.places[place] === 'spare');
  if (named.length === 1) return [{ to: itemAt(named, 0) }];
  const places = named.length > 0 ? named : all;
  const varying = (some: number[]): number =>
    some.filter((each) => !isConstant(column(each))).length;
  // Four pegs that go their own ways are two moves.
  if (varying(distinct(named, (place) => String(column(place)))) > 3) return [];
  const beside = (pair: number[]): number[] => places.filter((place) => !pair.includes(place));
  const namesOf = (pair: number[]): string[] => pegsAmong(pair.flatMap(column), known);
  const everyPair = places.flatMap((to) =>
    places.filter((from) => from < to).map((from): Pair => [from, to]),
  );
  const pairs = narrow(
    // In `disk 1 from 1 to 3`, the later of two equal readings has the pegs.
    named.length > 0 ? everyPair : everyPair.reverse(),
    (pair) => !pair.map(column).some(counts),
    (pair) => beside(pair).some((place) => isRuler(table, place, known.disks)),
    // In `move 2 of 7`, the 7 is a total.
    (pair) => !pair.map(column).some((values) => isConstant(values) && Number(values[0]) > 3),
    ([one, other]) => other === one + 1 && arrowBetween(table, one, other) !== 0,
    (pair) => beside(pair).map(column).some(halves),
    (pair) => areUsualNumbers(namesOf(pair)),
    // A value that never changes is a word or a logger's number only if two other places hold pegs.
    (pair) =>
      table.moves.length < TWO_DISKS || sparePlace(table, ...pair) >= 0 ? 2 : varying(pair),
  );
  const routes = pairs.flatMap(([from, to]): Route[] => {
    const arrow = arrowBetween(table, from, to);
    const back = { from: to, to: from, isTurned: arrow === 0 };
    return arrow === 0 ? [{ from, to }, back] : [arrow > 0 ? { from, to } : back];
  });
  return all.length === 2 && isRuler(table, 0) ? [...routes, { to: 1, isTurned: true }] : routes;
}

export function placed({ fixed, places }: Wording, { from, to }: Route, disk?: number): Wording {
  const meanings = new Map<unknown, Place>().set(from, 'from').set(disk, 'disk').set(to, 'to');
  return { fixed, places: places.map((place, index) => meanings.get(index) ?? place) };
}

/** Finds the disk among a wording's other numbers. `taken` has the disk that each legal move takes. */
export function withDisk(
  table: Table,
  route: Route,
  taken: Uint8Array,
): Wording & { warnings: Warning[] } {
  const { from, to, isTurned } = route;
  const column = (place: number): readonly string[] => itemAt(table.columns, place);
  const spare = from !== undefined && table.moves.length > 1 ? sparePlace(table, from, to) : -1;
  const numbers = [...table.places.keys()].filter(
    (place) => ![from, to, spare].includes(place) && column(place).some(isNumber),
  );
  const legal = table.moves.filter((move) => move < taken.length);
  const agrees = (place: number, base: number): boolean =>
    legal.length > 1 &&
    most(legal, (move, row) => Number(column(place)[row]) + base === taken[move]);
  const changing = numbers.filter((place) => !isConstant(column(place)) && !counts(column(place)));
  const disk =
    numbers.findLast((place) => isRuler(table, place)) ??
    changing.find((place) => agrees(place, 0) || agrees(place, 1)) ??
    changing.find((place) => from === undefined || halves(column(place)));

  const warnings: Warning[] = [];
  const code = isTurned ? 'target-first' : spare >= 0 && spare < to && 'peg-passed-over';
  if (code && from !== undefined) {
    const [source = '', target = ''] = [from, to].map((place) => column(place)[0]);
    warnings.push({ code, text: table.firstLine, from: source, to: target });
  }
  if (disk === undefined && table.moves.length > 1) {
    const small = numbers.filter((at) => most(column(at), (value) => Number(value) <= MAX_DISKS));
    const constants = small.map(column).filter(isConstant);
    const value = Math.min(...constants.map(([each]) => Number(each)));
    if (changing.some((place) => small.includes(place))) warnings.push({ code: 'other-number' });
    else if (constants.length > 0) warnings.push({ code: 'constant-number', value });
  }
  return { ...placed(table, route, disk), warnings };
}
