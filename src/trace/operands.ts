import { findOffset } from './body';
import { NOW } from './conditions';
import type { Trace } from './model';
import { isUnset } from './unset';
import { isObject, Literal, type Plain, type Value } from './values';
import { bindingOf, globalOf, isCell, type Place } from './variables';
import { Writer } from './writer';

/** Writes to any depth, since `[...]` would stand for many different values. */
class WholeWriter extends Writer {
  /** Whether some of what it wrote has no value yet. */
  metUnset = false;

  protected override value(value: Value): void {
    this.metUnset ||= isObject(value) ? value.endsUnsetAt(this.step) : isUnset(value);
    super.value(value);
  }

  protected override isElided(): boolean {
    return false;
  }
}

function stepAt({ call, index }: Place): number {
  return (call.entered ?? 0) + Number(findOffset(call, 'index', index).steps);
}

function valueAt(trace: Trace, place: Place, name: string): Value | undefined {
  const bound = bindingOf(place, name) ?? (trace.heap && globalOf(trace, name, stepAt(place)));
  return isObject(bound) && isCell(bound) ? bound.slotsAt(stepAt(place))[0] : bound;
}

/**
 * A variable, as a step leaves it, in the form that a condition compares: a number, or its text.
 * A text that passes `room` is cut, so leave more room than was typed. A description that was
 * itself shortened gives nothing, and nor does what has no value yet.
 */
export function operandAt(
  trace: Trace,
  place: Place,
  name: string,
  room: number,
): Plain | undefined {
  const { args, entered = 0 } = place.call;
  const isArgument = Object.hasOwn(args, name);
  const bare = name.startsWith(NOW) ? name.slice(NOW.length) : name;
  const value = isArgument ? args[name] : valueAt(trace, place, bare);
  if (typeof value !== 'object') return value;
  if (value instanceof Literal)
    return value.text.endsWith('…') || isUnset(value) ? undefined : value.text;
  const writer = new WholeWriter(isArgument || !isObject(value) ? entered : stepAt(place), room);
  const text = writer.write(value);
  return writer.metUnset ? undefined : text;
}
