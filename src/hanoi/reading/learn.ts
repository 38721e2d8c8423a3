import { itemAt } from '../../trace/lists';
import { PEGS } from '../rules';
import { fieldChoices, withDisk, type Fields } from './fields';
import { STRAY, type Columns } from './found';
import { nameSets, slotPattern } from './peg-names';
import { cutsOf, LINES, sampleOf } from './records';
import { areAlike, rowOf, shapesOf, slotOf, type Row, type Shape } from './shapes';
import { best, byFrequency, isNumber } from './tokens';
import { isFullLength, tryMoves, withSources, type Trial } from './trial';

/** What speaks for a reading. `any` keeps a long wrong list ahead of a line that is right alone. */
const WEIGHT = { any: 0.35, legal: 1, shortest: 0.7, fullLength: 0.45, disks: 0.4 };
/** What speaks against one, as factors. */
const DISCOUNT = {
  secondShape: 0.93,
  heading: 0.85,
  droppedMoves: 0.3,
  otherStart: 0.7,
  runOn: 0.95,
  oddNumbers: 0.5,
};
/** The commonest shapes are tried alone and in pairs; a few more may then join one by one. */
const PAIRED_SHAPES = 5;
const JOINING_SHAPES = 12;

/** How a text states its moves. */
export interface Layout {
  readonly cut: RegExp;
  /** The pegs that were seen. */
  readonly names: readonly string[];
  readonly slot: RegExp;
  readonly fields: readonly Fields[];
  /** The shapes that were seen and are not moves. */
  readonly others: readonly Shape[];
  readonly score: number;
}

/** Names of pegs that are known beforehand. */
export interface Known {
  readonly names: readonly string[];
  readonly start?: string;
}

interface Attempt {
  readonly cut: RegExp;
  readonly slot: RegExp;
  readonly names: readonly string[];
  readonly shapes: readonly Shape[];
  readonly known: Known;
  readonly whole: boolean;
}

/** `01` and `1` are one peg. */
export function pegName(value: string): string {
  return isNumber(value) ? String(Number(value)) : value;
}

export function areUsualNumbers(names: readonly string[]): boolean {
  return [/^[012]$/, /^[123]$/].some((usual) => names.every((name) => usual.test(name)));
}

function numberedPegs(values: readonly string[], known: Known): string[] {
  const seen = byFrequency(values);
  const stated = known.names.filter((name) => seen.includes(name));
  const commonest = [...new Set([...stated, ...seen])].slice(0, 3);
  if (areUsualNumbers(commonest) || seen.length <= 3) return commonest;
  // Arithmetic on pegs that goes wrong can print a stray number more often than a real one.
  return [...new Set([...stated, ...seen.filter((name) => /^[123]$/.test(name)), ...seen])].slice(
    0,
    3,
  );
}

function tryFromBestStart(moves: Columns): Trial {
  const trials = PEGS.map((start) => tryMoves(withSources(moves, start), start));
  return best(trials, ({ legal, shortest }) => legal + shortest) as Trial;
}

function pegSlots({ signature }: Row): number {
  return signature.replaceAll('#', '').length;
}

/** Scores a choice of fields by how much like Hanoi its moves are. */
function weigh(attempt: Attempt, chosen: readonly Fields[], withDisks = false): Layout {
  const { cut, slot, shapes, known, whole } = attempt;
  const stated = chosen
    .flatMap((fields) => fields.shape.rows.map((row) => ({ row, fields })))
    .sort((one, other) => one.row.place - other.row.place);
  const column = (field: 'from' | 'to' | 'disk'): string[] =>
    stated.map(({ row, fields }) => pegName(slotOf(row, fields[field]) ?? ''));
  const [sources, targets] = [column('from'), column('to')];
  const isNamed = attempt.names.length > 0;
  const names = isNamed
    ? attempt.names
    : numberedPegs([...sources, ...targets].filter(Boolean), known);
  const pegOf = (name: string): number => (names.includes(name) ? names.indexOf(name) : STRAY);
  const moves = {
    from: sources.map(pegOf),
    to: targets.map(pegOf),
    disk: column('disk').map(Number),
  };
  const trial =
    sources[0] === '' ? tryFromBestStart(moves) : tryMoves(moves, itemAt(moves.from, 0) % STRAY);

  const count = stated.length;
  const takenBy = new Map(
    withDisks ? stated.map(({ row }, index) => [row, itemAt(trial.taken, index)]) : [],
  );
  const fields = withDisks
    ? chosen.map((each) => withDisk(each, (row) => takenBy.get(row) ?? 0, chosen.length === 1))
    : chosen;
  const agreeing = (base: number): number =>
    fields.flatMap(({ shape, disk }) =>
      shape.rows.filter((row) => Number(slotOf(row, disk)) + base === takenBy.get(row)),
    ).length;
  const sound = moves.to.filter(
    (to, index) =>
      to !== STRAY &&
      sources[index] !== targets[index] &&
      (sources[index] === '' || moves.from[index] !== STRAY),
  ).length;
  // The first move is legal whatever it says, so it is no evidence.
  const evidence =
    WEIGHT.any * sound +
    WEIGHT.legal * Math.max(0, trial.legal - 1) +
    WEIGHT.shortest * Math.max(0, trial.shortest - 1) +
    (whole && isFullLength(count) ? WEIGHT.fullLength * sound : 0) +
    (withDisks ? WEIGHT.disks * Math.max(agreeing(0), agreeing(1)) : 0);

  const main = itemAt(chosen, 0).shape;
  const others = shapes.filter((shape) => !chosen.some((each) => each.shape === shape));
  let score = evidence / Math.sqrt(count);
  score *= chosen.reduce((sum, { prior, shape }) => sum + prior * shape.rows.length, 0) / count;
  for (const { shape } of chosen.slice(1)) {
    if (shape.model.key.includes(main.model.key)) continue;
    score *= shape.outlying ? DISCOUNT.heading : DISCOUNT.secondShape;
  }
  // Lines among the moves that are worded like them are moves, however wrong they make the list.
  const isDropped = ({ model, outlying }: Shape): boolean =>
    !outlying &&
    pegSlots(model) === pegSlots(main.model) &&
    (isNamed || Math.abs(model.slots.length - main.model.slots.length) < 2) &&
    areAlike(model, main.model);
  if (withDisks && others.some(isDropped)) score *= DISCOUNT.droppedMoves;
  if (known.start !== undefined && sources[0] && sources[0] !== known.start)
    score *= DISCOUNT.otherStart;
  if (!isNamed && !areUsualNumbers(names)) score *= DISCOUNT.oddNumbers;
  if (cut !== LINES) score *= DISCOUNT.runOn;
  return { cut, names, slot, fields, others, score };
}

function bestFields(attempt: Attempt): Layout | undefined {
  const choices = attempt.shapes
    .map((shape) => fieldChoices(shape, attempt.names.length > 0))
    .filter((each) => each.length > 0)
    .slice(0, JOINING_SHAPES);
  const bestOf = (options: (readonly Fields[])[]): Layout[] => {
    const winner = best(options, (chosen) => weigh(attempt, chosen).score);
    return winner ? [weigh(attempt, winner, true)] : [];
  };
  const fit = (one: Fields, other: Fields): boolean =>
    (one.from === undefined) === (other.from === undefined);
  // Two shapes that are legal only together must be tried together, with their pegs in one order.
  const inStep = (one: Fields, other: Fields): boolean =>
    fit(one, other) &&
    (attempt.names.length > 0 || (one.from ?? 0) - one.to === (other.from ?? 0) - other.to);
  const paired = choices.slice(0, PAIRED_SHAPES);
  const seeds = paired.flatMap((own, index) => [
    ...bestOf(own.map((fields) => [fields])),
    ...paired
      .slice(index + 1)
      .flatMap((theirs) =>
        bestOf(
          own.flatMap((one) =>
            theirs.filter((other) => inStep(one, other)).map((other) => [one, other]),
          ),
        ),
      ),
  ]);
  let layout = best(seeds, ({ score }) => score);
  for (const own of choices) {
    if (!layout?.others.includes(itemAt(own, 0).shape)) continue;
    const { fields } = layout;
    const joined = bestOf(
      own.filter((other) => fit(itemAt(fields, 0), other)).map((other) => [...fields, other]),
    );
    layout = best([layout, ...joined], ({ score }) => score);
  }
  return layout;
}

/** Tries each way to cut the text, to name the pegs and to place the fields, and keeps the best. */
export function learn(text: string, known: Known): Layout | undefined {
  const layouts = cutsOf(text).flatMap((cut) => {
    const { records, whole } = sampleOf(text, cut);
    return nameSets(records, known.names).flatMap((names) => {
      const slot = slotPattern(names);
      const shapes = shapesOf(
        records.map((record, place) => rowOf(record, place, slot)),
        names.length > 0,
      );
      return bestFields({ cut, slot, names, shapes, known, whole }) ?? [];
    });
  });
  return best(layouts, ({ score }) => score);
}
