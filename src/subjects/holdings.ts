import { changedSlots, writtenFrom } from '../trace/changes';
import type { HeapObject } from '../trace/heap-object';
import type { Call, Trace } from '../trace/model';
import type { LiveFrame } from '../trace/position';
import { sharedAmong, type Route } from '../trace/reach';
import { brief, entryVariables } from '../trace/text';
import { showsUnset } from '../trace/unset';
import { isObject, type Value } from '../trace/values';
import { globalsAt, localsOf, type Variable } from '../trace/variables';
import { BriefWriter } from '../trace/writer';
import { Aliasing } from './aliases';

/** A stretch of a value's text. */
export interface Piece {
  readonly text: string;
  /** The step wrote it. */
  readonly changed?: boolean;
  /** It is the tag of an object that is held twice, and this is that object's id. */
  readonly shared?: number;
}

/** Notes where each changed item lies, and where each shared object ends. */
class PieceWriter extends BriefWriter {
  readonly changed: [from: number, to: number][] = [];
  readonly tags: [at: number, id: number][] = [];

  constructor(
    readonly holdings: Holdings,
    room: number,
  ) {
    super(holdings.step, room);
  }

  protected override value(value: Value): void {
    super.value(value);
    const isInner = this.parents.length > 0;
    if (isInner && isObject(value) && this.holdings.isShared(value)) {
      this.tags.push([this.text.length, value.id]);
    }
  }

  protected override wholeString(array: HeapObject, text: string): void {
    const from = this.text.length;
    super.wholeString(array, text);
    if (this.holdings.changedIn(array).size > 0) this.changed.push([from, this.text.length]);
  }

  protected override slot(object: HeapObject, slots: readonly Value[], slot: number): void {
    const from = this.text.length;
    super.slot(object, slots, slot);
    if (this.holdings.changedIn(object).has(slot)) this.changed.push([from, this.text.length]);
  }
}

const tagOf = (id: number): Piece => ({ text: `#${id + 1}`, shared: id });

/** What some frames and the globals hold after a step: which objects are shared, and what is new. */
export class Holdings {
  readonly globals: readonly Variable[];
  readonly aliasing: Aliasing;
  /** Whether a `?` is among the values, which then wants explaining. */
  readonly hasUnset: boolean;
  readonly #shared: ReadonlySet<HeapObject>;
  readonly #written = new Set<HeapObject>();
  readonly #changed = new Map<HeapObject, ReadonlySet<number>>();

  /** `frames` are those in sight, outermost first. */
  constructor(
    trace: Trace,
    frames: readonly LiveFrame[],
    readonly step: number,
  ) {
    this.globals = globalsAt(trace, step);
    const locals = frames.toReversed().flatMap((frame) => localsOf(frame, step));
    const variables = [...locals, ...this.globals];
    this.aliasing = new Aliasing(trace, frames, step);
    this.hasUnset = variables.some(({ value }) => showsUnset(value, step));
    this.#shared = sharedAmong(variables, step);
    for (let route of trace.heap ? writtenFrom(variables, trace.heap, step) : []) {
      this.#written.add(route.object);
      for (; 'from' in route; route = route.from satisfies Route)
        this.#written.add(route.from.object);
    }
  }

  /** A function is the same to all who hold it, which is no news. */
  isShared(object: HeapObject): boolean {
    return object.shape.kind !== 'opaque' && this.#shared.has(object);
  }

  /** Whether the step wrote to this value, or to something inside it. */
  isWritten(value: Value): boolean {
    return isObject(value) && (this.#written.has(value) || value.writesAt(this.step).length > 0);
  }

  changedIn(object: HeapObject): ReadonlySet<number> {
    const slots = this.#changed.get(object) ?? changedSlots(object, this.step);
    this.#changed.set(object, slots);
    return slots;
  }

  /** A value's short form, in at most `room` characters and its tags. */
  piecesOf(value: Value, room: number): Piece[] {
    const writer = new PieceWriter(this, room);
    const text = writer.write(value);
    const { changed, tags } = writer;
    const cuts = new Set([...changed.flat(), ...tags.map(([at]) => at)]);
    const pieces: Piece[] = [];
    let from = 0;
    for (const to of [
      ...[...cuts].filter((at) => at < text.length).sort((a, b) => a - b),
      text.length,
    ]) {
      const isChanged = changed.some(([start, end]) => start <= from && from < end);
      pieces.push({ text: text.slice(from, to), changed: isChanged });
      if (to < text.length)
        pieces.push(...tags.flatMap(([at, id]) => (at === to ? tagOf(id) : [])));
      from = to;
    }
    return isObject(value) && this.isShared(value) ? [...pieces, tagOf(value.id)] : pieces;
  }
}

/** Whether a call's label, which keeps its arguments as on entry, still says all of one. */
export function isAsLabelled(call: Call, { name, value }: Variable, step: number): boolean {
  const given = name === call.receiver ? entryVariables(call)[name] : call.args[name];
  if (given !== value || Object.hasOwn(call.aliases ?? {}, name)) return false;
  return !isObject(value) || brief(value, step) === brief(value, call.entered ?? 0);
}
