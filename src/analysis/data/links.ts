// Objects as nodes, and the references between them as links.
import type { HeapObject } from '../../trace/heap-object';
import { memoised } from '../../trace/lists';
import { isObject, Literal, type Value } from '../../trace/values';
import { entriesOf } from './items';

export interface NodeLink {
  /** The field that holds it, and its index or key if that is a list or map of nodes. */
  readonly field: string;
  readonly target: HeapObject;
}

export interface NodeContents {
  readonly links: NodeLink[];
  /** The fields that hold no node. */
  readonly values: [field: string, value: Value][];
}

export const isNothing = (value: Value): boolean => value instanceof Literal && value.isNothing;

export function isContainer(value: Value | undefined): value is HeapObject {
  return isObject(value) && value.shape.kind !== 'opaque' && value.shape.kind !== 'cell';
}

/** Every object that one ever holds. */
export function everHeld(object: HeapObject): HeapObject[] {
  return [...object.first, ...object.writes.flatMap(({ slots }) => slots)].filter(isContainer);
}

const isKin = (one: HeapObject, other: HeapObject): boolean => one.shape.kind === other.shape.kind;

/** The objects of its own kind that one ever holds, itself or in a list such as `children`. */
export const everLinked = memoised((node: HeapObject): HeapObject[] =>
  everHeld(node).flatMap((held) =>
    isKin(held, node) ? held : everHeld(held).filter((inner) => isKin(inner, node)),
  ),
);

/** The steps at which a node's contents change, in no order. */
export function turnsOf(node: HeapObject): number[] {
  const parts = [node, ...new Set(everHeld(node).filter((held) => !isKin(held, node)))];
  return [node.born, ...parts.flatMap(({ writes }) => writes.map(({ step }) => step))];
}

export function contentsOf(node: HeapObject, step: number): NodeContents {
  const contents: NodeContents = { links: [], values: [] };
  for (const [field, value] of entriesOf(node, step)) {
    if (!isContainer(value)) contents.values.push([field, value]);
    else if (isKin(value, node)) contents.links.push({ field, target: value });
    else {
      const links = entriesOf(value, step).flatMap(([key, target]) =>
        isContainer(target) && isKin(target, node) ? { field: `${field}[${key}]`, target } : [],
      );
      contents.links.push(...links);
      if (links.length === 0 && value.sizeAt(step) > 0) contents.values.push([field, value]);
    }
  }
  return contents;
}
