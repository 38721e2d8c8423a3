// Two correct programs may build their nodes differently. Such values cannot be compared or handed over.
import { memoised } from '../../trace/lists';
import { routesFrom } from '../../trace/reach';
import { isObject } from '../../trace/values';
import { fieldName } from '../../trace/writer';
import { givenTo, resultOf, type Seen } from './account';
import { isConstructor } from './conventions';
import type { Made } from './difference';
import { memosIn, wordsIn, type Recorded } from './surroundings';

/** The fields of each type of record in a run. */
const fieldsIn = memoised(({ heap }: Recorded) => {
  const types = new Map<string, Set<string>>();
  for (const object of heap?.entries ?? []) {
    if (!isObject(object) || object.shape.kind !== 'record') continue;
    const fields = types.get(object.shape.type) ?? new Set();
    object.slotsAt(Infinity).forEach((slot, at) => at % 2 || fields.add(fieldName(slot)));
    types.set(object.shape.type, fields);
  }
  return types;
});

/** The fields that a program's text picks. Other keys of a plain object are data. */
const membersIn = memoised(
  ({ source }: Recorded) => new Set(source.code.match(/(?<=\.|->)#?[\p{ID_Continue}$]+/gu)),
);

function unknownTo(other: Recorded, trace: Recorded): string[] {
  const memos = memosIn(trace).names.map((name) => name.split('.').at(-1));
  return [...fieldsIn(trace)].flatMap(([type, fields]) => {
    const theirs = fieldsIn(other).get(type);
    const isOwnType = !theirs && wordsIn(trace).has(type) && !wordsIn(other).has(type);
    const isOwnField = (field: string): boolean =>
      membersIn(trace).has(field) &&
      !(theirs?.has(field) || membersIn(other).has(field) || memos.includes(field));
    return fields.size > 0 && (isOwnType || [...fields].some(isOwnField)) ? type : [];
  });
}

const unlikeTypes = memoised((trace: Recorded) =>
  memoised((other: Recorded) => new Set([...unknownTo(other, trace), ...unknownTo(trace, other)])),
);

/** What a call is given and gives. A method may keep its work in an object that came empty, which is not compared. */
export function valuesOf({ trace, call }: Made): Seen[] {
  const given = givenTo(trace, call, []).flatMap(({ role, before, after }) =>
    role === 'receiver' && !isConstructor(call) ? before : [before, after],
  );
  return given.concat(resultOf(call) ?? []);
}

/** Whether some values lead to a record that only one of two programs has, or that has other fields there. */
export function holdsUnlike(values: readonly Seen[], trace: Recorded, other: Recorded): boolean {
  const types = unlikeTypes(trace)(other);
  if (types.size === 0) return false;
  return values.some(({ value, step }) =>
    [...routesFrom([{ name: '', value, fresh: false }], step)].some(
      ({ object }) => types.has(object.shape.type) && object.sizeAt(step) > 0,
    ),
  );
}
