import { UNSET } from './encoded';
import { isObject, Literal, type Value } from './values';

/** How many slots of an object, and objects deep, a line of text shows at most. */
const [SHOWN_SLOTS, SHOWN_DEPTH] = [20, 2];

export function isUnset(value: Value | undefined): boolean {
  return value instanceof Literal && value.isDescription && value.text === UNSET.text;
}

/** Whether a value, or the beginning of its contents, has a place with no value yet. */
export function showsUnset(value: Value, step: number, depth = SHOWN_DEPTH): boolean {
  if (!isObject(value)) return isUnset(value);
  if (value.endsUnsetAt(step)) return true;
  return (
    depth > 0 &&
    value.slotsAt(step, 0, SHOWN_SLOTS).some((slot) => showsUnset(slot, step, depth - 1))
  );
}
