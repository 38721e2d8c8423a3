import type { HeapObject } from './heap-object';
import { itemAt } from './lists';
import { isObject, isPointer, Text } from './values';
import type { Variable } from './variables';
import { brief } from './text';
import { fieldName } from './writer';

/** In slots. A view asks at every step, so a search gives up on what lies further. */
const MAX_SEARCHED = 12_000;

/** In place of a slot. An annex's fields are named as its owner's own. */
const ANNEX = -1;

/** One way to an object: a variable's name, or a slot of the object before it. */
export type Route = { readonly object: HeapObject } & (
  { readonly name: string } | { readonly from: Route; readonly slot: number }
);

/** Every reference that some variables lead to, nearest first. An object is entered only once. */
export function* routesFrom(variables: Iterable<Variable>, step: number): Generator<Route> {
  const first = new Map<HeapObject, Route>();
  function found(route: Route): Route {
    if (!first.has(route.object)) first.set(route.object, route);
    return route;
  }
  for (const { name, value } of variables)
    if (isObject(value)) yield found({ object: value, name });
  let left = MAX_SEARCHED;
  for (const from of first.values()) {
    // One long list must not use up the search.
    const slots = from.object.slotsAt(step, 0, MAX_SEARCHED / 10);
    for (const [slot, object] of slots.entries()) {
      if (isObject(object)) yield found({ object, from, slot });
    }
    const annex = from.object.annexAt(step);
    if (annex) yield found({ object: annex, from, slot: ANNEX });
    if ((left -= slots.length) < 0) return;
  }
}

/** The objects that are held twice or more. */
export function sharedAmong(variables: Iterable<Variable>, step: number): Set<HeapObject> {
  const [seen, shared] = [new Set<HeapObject>(), new Set<HeapObject>()];
  for (const { object } of routesFrom(variables, step))
    (seen.has(object) ? shared : seen).add(object);
  return shared;
}

/** The shortest route to each of the objects that the variables lead to. */
export function routesTo(
  objects: Iterable<HeapObject>,
  variables: Iterable<Variable>,
  step: number,
): Route[] {
  const sought = new Set(objects);
  const routes = [];
  for (const route of sought.size > 0 ? routesFrom(variables, step) : []) {
    if (sought.delete(route.object)) routes.push(route);
    if (sought.size === 0) break;
  }
  return routes;
}

/** What names a slot after its object: `[3]`, `['a']`, `.left`. A key or a set's item has nothing. */
export function memberText(object: HeapObject, slot: number, step: number): string | undefined {
  if (slot === ANNEX) return '';
  if (object.width === 1) return object.shape.unordered ? undefined : `[${slot}]`;
  if (slot % 2 === 0) return undefined;
  const key = itemAt(object.slotsAt(step, slot - 1, slot), 0);
  // A Map is read by a method, where a dictionary takes brackets.
  if (object.shape.pair?.includes('=>')) return `.get(${brief(key, step)})`;
  if (object.shape.kind === 'map' || !(key instanceof Text)) return `[${brief(key, step)}]`;
  const name = fieldName(key);
  return /^[\d'"]/.test(name) ? `[${name}]` : `.${name}`;
}

/** The value that a route names: for an annex, its owner. */
export function namedBy(route: Route): HeapObject {
  return 'from' in route && route.slot === ANNEX ? route.from.object : route.object;
}

/** An expression with a member after it, which binds more tightly than a `*` before it. */
export function withMember(path: string, member: string): string {
  return member && path.startsWith('*') ? `(${path})${member}` : path + member;
}

/** The expression that a route is: `tree.left.items[2]`, `(*root).left`. */
export function routeText(route: Route, step: number): string | undefined {
  const hops = [];
  for (; 'from' in route; route = route.from) hops.push(route);
  let text = route.name;
  for (const { from, slot } of hops.reverse()) {
    const member = memberText(from.object, slot, step);
    if (isPointer(from.object)) text = `*${text}`;
    else if (member === undefined) return undefined;
    else text = withMember(text, member);
  }
  return text;
}
