import { memoised } from '../../../trace/lists';
import { HIDDEN } from '../../../trace/variables';
import type { Local, Place, Routine } from '../ir/plan';
import type { Type } from '../ir/type';

export type Named = Pick<Local, 'name' | 'slot'>;

/** Streams are no data of the program's. */
export const isShown = ({ name }: Type): boolean => !/^(\w*stream|_IO_FILE)[&*]?$/.test(name);

const byPlace = new WeakMap<Place, readonly Named[]>();
const bySlots = memoised<Routine, Map<string, readonly Named[]>>(() => new Map());

function localsAt({ locals }: Routine, place: Place): Local[] {
  const { scopes } = place.scope;
  return locals.filter(({ name, type, role, node, statement }) => {
    const isInScope = scopes.includes(node.child('scope') ?? place.scope);
    const isClosure = role === 'this' && type.name === 'lambda*';
    return name && isShown(type) && !isClosure && isInScope && statement <= place.statement;
  });
}

/** The locals that are in sight at a place. Places that have the same ones share one list. */
export function namesAt(routine: Routine, place: Place): readonly Named[] {
  const known = byPlace.get(place);
  if (known) return known;
  const locals = localsAt(routine, place);
  const key = String(locals.map(({ slot }) => slot));
  const names =
    bySlots(routine).get(key) ??
    locals.map(({ name, slot }) => {
      const inner = locals.filter((other) => other.name === name && other.slot > slot);
      return { name: name + HIDDEN.repeat(inner.length), slot };
    });
  bySlots(routine).set(key, names);
  byPlace.set(place, names);
  return names;
}
