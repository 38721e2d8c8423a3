import { itemAt } from '../../trace/lists';
import { fieldChoices, type Fields } from './fields';
import { nameSets, slotPattern } from './peg-names';
import { cutsOf, sampleOf } from './records';
import { runTogetherPegs } from './run-together';
import { rowOf, shapesOf } from './shapes';
import { best } from './tokens';
import { weigh, type Attempt, type Known, type Layout } from './weigh';

/** The commonest shapes are tried alone and in pairs; a few more may then join one by one. */
const PAIRED_SHAPES = 5;
const JOINING_SHAPES = 12;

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
    const apart = nameSets(records, known.names).map((names) => ({
      names,
      slot: slotPattern(names),
    }));
    // Last, so that `PegA` stays a name when both readings are as good.
    return apart.concat(runTogetherPegs(records) ?? []).flatMap(({ names, slot }) => {
      const rows = records.map((record, place) => rowOf(record, place, slot));
      const plain = shapesOf(rows, names.length > 0, false);
      const prompted = shapesOf(rows, names.length > 0, true);
      return (prompted.length < plain.length ? [prompted, plain] : [plain]).flatMap(
        (shapes) => bestFields({ cut, slot, names, shapes, known, whole }) ?? [],
      );
    });
  });
  return best(layouts, ({ score }) => score);
}
