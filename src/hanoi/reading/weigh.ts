import { itemAt } from '../../trace/lists';
import { PEGS } from '../rules';
import { withDisk, type Fields } from './fields';
import { STRAY, type Columns } from './found';
import { LINES } from './records';
import { areAlike, slotOf, type Row, type Shape } from './shapes';
import { best, byFrequency, isNumber } from './tokens';
import { isFullLength, tryMoves, TWO_DISKS, withSources, type Trial } from './trial';

/** What speaks for a reading. `any` keeps a long wrong list ahead of a line that is right alone. */
const WEIGHT = { any: 0.35, legal: 1, shortest: 0.7, fullLength: 0.45, disks: 0.4 };
/** What speaks against one, as factors. */
const DISCOUNT = {
  secondShape: 0.93,
  heading: 0.55,
  unproven: 0.5,
  droppedMoves: 0.3,
  otherStart: 0.6,
  runOn: 0.95,
  oddNumbers: 0.5,
};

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

export interface Attempt {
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
export function weigh(attempt: Attempt, chosen: readonly Fields[], withDisks = false): Layout {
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
  const list = { isAlone: chosen.length === 1, isLegal: trial.legal === count };
  const fields = withDisks
    ? chosen.map((each) => withDisk(each, (row) => takenBy.get(row) ?? 0, list))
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
    const { model, outlying } = shape;
    if (cut !== LINES && model.key.includes(main.model.key)) continue;
    const isTwin = model.signature === main.model.signature && areAlike(model, main.model);
    const isPerfect = trial.shortest === count && isFullLength(count);
    const isNeeded = isPerfect && (isTwin || count === TWO_DISKS);
    score *= outlying && !isNeeded ? DISCOUNT.heading : DISCOUNT.secondShape;
  }
  // A wrong list may have a few more legal moves when it is read backwards, by chance.
  const isProven =
    trial.shortest >= Math.min(count, TWO_DISKS) ||
    (sources[0] === known.start && chosen.every(({ isUnusual }) => isUnusual));
  if (!isProven && chosen.some(({ isUnusual }) => isUnusual)) score *= DISCOUNT.unproven;
  // Lines among the moves that are worded like them are moves, however wrong they make the list.
  const isDropped = ({ model, outlying }: Shape): boolean =>
    !outlying &&
    pegSlots(model) === pegSlots(main.model) &&
    (isNamed || Math.abs(model.slots.length - main.model.slots.length) < 2) &&
    areAlike(model, main.model);
  // So are lines of two pegs around every move that names a larger disk: those of the base case.
  const afterPrompt = ({ stem }: Row): number =>
    others.filter(({ model, outlying }) => outlying && model.stem.endsWith(stem)).length;
  const isBaseCase = ({ model, rows }: Shape): boolean =>
    [0, afterPrompt(model)].includes(count + 1 - rows.length) &&
    model.slots.filter((value) => names.includes(value)).length >= 2 &&
    model.slots.length <= main.model.slots.length;
  if (withDisks && (others.some(isDropped) || others.some(isBaseCase)))
    score *= DISCOUNT.droppedMoves;
  if (known.start !== undefined && sources[0] && sources[0] !== known.start)
    score *= DISCOUNT.otherStart;
  // A peg that every move goes to is a plain word, unless it is the target.
  const [target = '', ...otherTargets] = new Set(
    main.rows.map((row) => pegName(slotOf(row, itemAt(chosen, 0).to) ?? '')),
  );
  const isOneTarget = main.rows.length > TWO_DISKS && otherTargets.length === 0;
  if (isOneTarget && known.names.length > 1 && !known.names.includes(target))
    score *= DISCOUNT.unproven;
  if (sources[0] === '' && names.length < PEGS.length) score = 0;
  if (!isNamed && !areUsualNumbers(names)) score *= DISCOUNT.oddNumbers;
  if (cut !== LINES) score *= DISCOUNT.runOn;
  return { cut, names, slot, fields, others, score };
}
