import { itemAt } from '../../trace/lists';
import { placed, routesOf, withDisk, type Route, type Table, type Warning } from './fields';
import { movesOf, pegsAmong, type Found, type Known } from './found';
import { selectionsOf } from './lines';
import { distinct, narrow } from './lists';
import { matchesIn, namesIn, type Layout } from './match';
import { namingsOf, type Naming } from './peg-names';
import { repeatedIn } from './run-on';
import { excerpt, isNumber, linesOf, LONGEST_LINE } from './text';
import { STRAY, THREE_DISKS, TWO_DISKS } from './trial';
import { statesMove, type Wording } from './wording';

/** A text with more ways to place its pegs is a table of numbers. */
const MOST_ROUTES = 150;

/** One way to read a text, and the moves that it finds. */
export interface Candidate extends Pick<Route, 'isTurned'> {
  readonly found: Found;
  readonly warnings?: readonly Warning[];
}

/** It has read only the head of the text. */
interface Sampled extends Candidate {
  readonly layout: Layout;
  /** Each of its wordings has a part in the first moves. */
  readonly isInterwoven: boolean;
}

/** Gives the places of a layout their meanings, in each way that its lines allow. */
function candidatesOf(head: string, bare: Layout, known: Known): Sampled[] {
  const matches = [...matchesIn(head, bare)];
  const tables = bare.wordings.map((wording, index): Table => {
    const own = matches.filter((match) => match.wording === index);
    return {
      ...wording,
      columns: wording.places.map((_, place) => own.map(({ values }) => itemAt(values, place))),
      moves: matches.flatMap((match, move) => (match.wording === index ? [move] : [])),
      firstLine: excerpt(head.slice(own[0]?.start, own[0]?.end)),
    };
  });
  const choices = tables.map((table) => (table.moves.length > 0 ? routesOf(table, known) : []));
  if (choices.reduce((product, { length }) => product * length, 1) > MOST_ROUTES) return [];
  const combinations = choices.reduce<Route[][]>(
    (all, routes) => all.flatMap((chosen) => routes.map((route) => [...chosen, route])),
    [[]],
  );
  return combinations.flatMap((routes) => {
    const each = <Item>(make: (table: Table, route: Route) => Item): Item[] =>
      tables.map((table, index) => make(table, itemAt(routes, index)));
    const pegs = each(({ columns }, { from, to }) =>
      columns.filter((_, at) => at === from || at === to),
    );
    const names = bare.names.length > 0 ? bare.names : pegsAmong(pegs.flat(2), known);
    const { taken } = movesOf(matches, { ...bare, names, wordings: each(placed) }, known).trial;
    const wordings = each((table, route) => withDisk(table, route, taken));
    if (!wordings.every(statesMove)) return [];
    const layout = { ...bare, names, wordings };
    return {
      layout,
      found: movesOf(matches, layout, known),
      warnings: distinct(
        wordings.flatMap(({ warnings }) => warnings),
        ({ code }) => code,
      ),
      isTurned: routes.some(({ isTurned }) => isTurned),
      isInterwoven: tables.length > 1 && tables.every(({ moves }) => itemAt(moves, 0) < TWO_DISKS),
    };
  });
}

/** The candidates with one move to a line, and those whose moves run on. */
function familiesOf(
  head: string,
  lines: string[],
  naming: Naming,
  known: Known,
): (readonly Sampled[])[] {
  const { names } = naming;
  const byLine = selectionsOf(lines, naming).flatMap((wordings) =>
    candidatesOf(head, { wordings, names, runsOn: false }, known),
  );
  // Where nothing shows where a move ends, only a solution does.
  const runningOn = repeatedIn(head, naming).flatMap(({ isUniform, ...wording }) =>
    candidatesOf(head, { wordings: [wording], names, runsOn: true }, known).filter(
      ({ found }) => !isUniform || found.trial.shortest === found.count,
    ),
  );
  // Wordings that take turns in a shortest solution are all moves.
  const takeTurns = byLine.some(
    (each) => each.isInterwoven && each.found.trial.shortest >= TWO_DISKS,
  );
  return [byLine.filter(({ isInterwoven }) => isInterwoven || !takeTurns), runningOn];
}

const countSound = ({ from, to }: Found): number =>
  to.filter((peg, move) => peg !== STRAY && from[move] !== STRAY).length;

const varies = ({ from, to }: Found): boolean => new Set(from).size + new Set(to).size > 2;

/** The ways to read a text that its head allows. All name the pegs and cut the text alike. */
export function learn(head: string, known: Known): readonly Sampled[] {
  const lines = linesOf(head).map((line) => line.slice(0, LONGEST_LINE));
  const bestBy = (rule: (found: Found) => number | boolean) => (family: readonly Sampled[]) =>
    Math.max(-1, ...family.map(({ found }) => Number(rule(found))));
  const [family = []] = narrow(
    namingsOf(lines, known.names).flatMap((naming) => familiesOf(head, lines, naming, known)),
    bestBy(({ trial }) => trial.shortest >= THREE_DISKS),
    // Any two numbers could be pegs, but words that stand in for one another are.
    bestBy((found) => !found.names.some(isNumber) && !found.lacksSources && varies(found)),
    bestBy(countSound),
    bestBy(varies),
    bestBy(({ trial, count }) => trial.shortest === count),
    bestBy(({ lacksSources, names }) => (lacksSources ? 0 : names.length)),
  );
  return family;
}

/** Stated wordings fill their lines, if lines are so worded, and else stand anywhere. */
export function layoutOf(wordings: readonly Wording[], head: string, known: Known): Layout {
  const both = [false, true].map((runsOn) => {
    const names = pegsAmong(namesIn(head, { wordings, names: known.names, runsOn }), known);
    const layout = { wordings, names, runsOn };
    const found = movesOf(matchesIn(head, layout), layout, known);
    return { layout, found };
  });
  const best = narrow(
    both,
    ({ layout, found }) => !layout.runsOn && found.count > 1 && !found.hasFourthPeg,
    ({ found }) => countSound(found),
    ({ found }) => found.count > 0,
  );
  return itemAt(best, 0).layout;
}
