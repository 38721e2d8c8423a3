import { distinct, narrow } from '../../trace/groups';
import { itemAt } from '../../trace/lists';
import { statesMove, type Wording } from '../wording';
import { placed, routesOf, withDisk, type Route, type Table, type Warning } from './fields';
import { movesOf, pegsAmong, type Found } from './found';
import type { Known } from './known';
import { selectionsOf } from './lines';
import { allOf, matchesIn, namesIn, type Layout } from './match';
import { namingsOf, type Naming } from './peg-names';
import { repeatedIn } from './run-on';
import { excerpt, isNumber } from './text';
import { STRAY, THREE_DISKS, TWO_DISKS } from './trial';

/** A text with more ways to place its pegs is a table of numbers. */
const MOST_ROUTES = 150;

/** One way to read a text, and the moves that it finds. */
export interface Candidate extends Pick<Route, 'isTurned'> {
  readonly found: Found;
  readonly warnings?: readonly Warning[];
  /** It has several wordings, and each has a part in the first moves. */
  readonly isInterwoven?: boolean;
}

/** It has read only the head of the text. */
interface Sampled extends Candidate {
  readonly layout: Layout;
}

/** Gives the places of a layout their meanings, in each way that its lines allow. */
function candidatesOf(head: string, bare: Layout, { sure }: Naming, known: Known): Sampled[] {
  const matches = allOf(matchesIn(head, bare));
  const tables = bare.wordings.map((wording, index): Table => {
    const own = matches.filter((match) => match.wording === index);
    return {
      ...wording,
      columns: wording.places.map((_, place) => own.map(({ values }) => itemAt(values, place))),
      moves: matches.flatMap((match, move) => (match.wording === index ? [move] : [])),
      firstLine: excerpt(head.slice(own[0]?.start, own[0]?.end)),
    };
  });
  const varying = tables.flatMap(({ columns }) => columns.filter((each) => new Set(each).size > 1));
  if (!bare.names.every((name) => [sure, ...varying].some((each) => each.includes(name))))
    return [];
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
    const warnings = wordings.flatMap((wording) => wording.warnings);
    return {
      layout,
      found: movesOf(matches, layout, known),
      warnings: distinct(warnings, ({ code }) => code),
      isTurned: routes.some(({ isTurned }) => isTurned),
      isInterwoven: tables.length > 1 && tables.every(({ moves }) => itemAt(moves, 0) < TWO_DISKS),
    };
  });
}

/** The candidates with one move to a line, and those whose moves run on. */
function familiesOf(head: string, naming: Naming, known: Known): (readonly Sampled[])[] {
  const { names } = naming;
  const byLine = selectionsOf(head, naming).flatMap((wordings) =>
    candidatesOf(head, { wordings, names, runsOn: false }, naming, known),
  );
  // Where nothing shows where a move ends, only a solution does.
  const runningOn = repeatedIn(head, naming).flatMap(({ isUniform, ...wording }) =>
    candidatesOf(head, { wordings: [wording], names, runsOn: true }, naming, known).filter(
      ({ found }) => !isUniform || found.trial.shortest === found.count,
    ),
  );
  // Wordings that take turns in a shortest solution are all moves.
  const takesTurns = ({ isInterwoven, isTurned, found }: Sampled): boolean =>
    !!isInterwoven && !isTurned && found.trial.shortest >= TWO_DISKS;
  return [narrow(byLine, takesTurns), runningOn];
}

const countSound = ({ from, to }: Found): number =>
  to.filter((peg, move) => peg !== STRAY && from[move] !== STRAY).length;

/** The ways to read a text that its head allows. All name the pegs and cut the text alike. */
export function learn(head: string, known: Known): readonly Sampled[] {
  const bestBy = (rule: (found: Found) => number | boolean) => (family: readonly Sampled[]) =>
    Math.max(-1, ...family.map(({ found }) => Number(rule(found))));
  const [family = []] = narrow(
    namingsOf(head, known.names).flatMap((naming) => familiesOf(head, naming, known)),
    bestBy(({ trial }) => trial.shortest >= THREE_DISKS),
    bestBy((found) => !found.lacksSources && countSound(found) > 1),
    // Any two numbers could be pegs, but words that stand in for one another are.
    bestBy((found) =>
      countSound(found) > 1 && !found.names.some(isNumber) ? found.names.length : 0,
    ),
    bestBy(countSound),
    bestBy(({ trial, count }) => trial.shortest === count),
  );
  return family;
}

/** Stated wordings fill their lines, if lines are so worded, and else stand anywhere. */
export function layoutOf(wordings: readonly Wording[], head: string, known: Known): Layout {
  const both = [false, true].map((runsOn) => {
    const names = pegsAmong(namesIn(head, { wordings, names: known.names, runsOn }), known);
    const layout = { wordings, names, runsOn };
    return { layout, found: movesOf(matchesIn(head, layout), layout, known) };
  });
  const best = narrow(
    both,
    ({ layout, found }) => !layout.runsOn && found.count > 1 && !found.hasFourthPeg,
    ({ found }) => countSound(found),
    ({ found }) => found.count > 0,
  );
  return itemAt(best, 0).layout;
}
