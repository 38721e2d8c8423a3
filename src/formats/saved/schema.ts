import * as v from 'valibot';
import { PEGS } from '../../hanoi/rules';
import { MAX_DISKS } from '../../hanoi/setup';
import { MOVE_PLACES, ROLES } from '../../hanoi/variant';
import type { Source } from '../../subjects/run';
import { OBJECT_KINDS } from '../../trace/encoded';
import { END_REASONS, FAULT_KINDS, PASSINGS, STEP_KINDS, TRAITS } from '../../trace/model';
import { STROKE_KINDS, USES } from '../../trace/usage';

export const TRACE_MARK = 'impera-trace';
export const TRACE_VERSION = 2;

/** The languages that a saved program may be in. */
export const SAVED_LANGUAGES = ['python', 'javascript', 'typescript', 'c', 'cpp', 'java'];
/** A list of moves is saved as a program in this language. */
const LIST_LANGUAGE = 'text';

export const integer = v.pipe(v.number(), v.integer());
export const plain = v.union([v.pipe(v.number(), v.finite()), v.string()]);
export const decimal = v.pipe(v.string(), v.regex(/^(0|[1-9][0-9]*)$/));
export const callEnd = v.picklist(['returned', 'threw', 'cut']);
export const ending = v.object({
  reason: v.picklist(END_REASONS),
  detail: v.optional(v.string()),
  raisedAt: v.optional(v.pipe(integer, v.minValue(1))),
  fault: v.optional(
    v.object({
      kind: v.picklist(FAULT_KINDS),
      index: v.optional(integer),
      size: v.optional(integer),
    }),
  ),
  outOfStack: v.optional(v.boolean()),
  lackedInput: v.optional(v.boolean()),
});

const role = v.picklist(ROLES);
const binding = v.object({ from: role, to: role, aux: role });

const setup = v.object({
  disks: v.pipe(integer, v.minValue(0), v.maxValue(MAX_DISKS)),
  pegs: v.strictTuple([v.string(), v.string(), v.string()]),
  from: v.picklist(PEGS),
  to: v.picklist(PEGS),
  variant: v.object({
    base: v.picklist(['one', 'zero', 'silent', 'none', 'guards']),
    order: v.strictTuple([role, role, role]),
    first: binding,
    second: binding,
    place: v.picklist(MOVE_PLACES),
  }),
});

const typed = v.optional(v.string());
export const corrections = v.optional(
  v.object({ disks: typed, from: typed, to: typed, template: typed }),
);

export const source = v.variant('kind', [
  v.object({ kind: v.literal('solver'), setup }),
  v.object({
    kind: v.literal('program'),
    language: v.picklist([...SAVED_LANGUAGES, LIST_LANGUAGE]),
    code: v.string(),
    input: v.string(),
    call: typed,
    corrections,
  }),
]);

type SavedSource = v.InferOutput<typeof source>;

export function savedSource(source: Source): Source {
  if (source.kind !== 'list') return source;
  const { text: code, corrections } = source;
  return { kind: 'program', language: LIST_LANGUAGE, code, input: '', corrections };
}

export function sourceOf(saved: SavedSource): Source {
  if (saved.kind === 'solver' || saved.language !== LIST_LANGUAGE) return saved;
  return { kind: 'list', text: saved.code, corrections: saved.corrections };
}

const count = v.pipe(integer, v.minValue(0));

// Most steps have little to say, and 0 is shorter than null.
const none = v.literal(0);

const notation = v.object({
  null: v.string(),
  true: v.string(),
  false: v.string(),
  quote: v.picklist(["'", '"']),
  characterQuote: v.optional(v.literal("'")),
  nesting: v.optional(v.pipe(integer, v.minValue(1))),
});

const shape = v.object({
  kind: v.picklist(OBJECT_KINDS),
  type: v.string(),
  open: v.string(),
  close: v.string(),
  pair: typed,
  empty: typed,
  single: typed,
  elided: typed,
  unordered: v.optional(v.boolean()),
  pointer: v.optional(v.boolean()),
  terminated: v.optional(v.boolean()),
  changesUnseen: v.optional(v.boolean()),
  capacity: v.optional(count),
  rest: typed,
});

const facts = v.object({
  receiver: typed,
  trait: v.optional(v.picklist(TRAITS)),
  yielded: v.optional(v.boolean()),
  passing: v.optional(v.record(v.string(), v.picklist(PASSINGS))),
  aliases: v.optional(v.record(v.string(), v.strictTuple([v.string(), count]))),
});

/** The heap checks these as it decodes them, which is many times quicker than a schema. */
export const [value, valueOrNone] = [v.unknown(), v.unknown()];

// Pairs, not objects: the order of variables matters, and tools reorder an object's keys.
const args = v.array(v.strictTuple([v.string(), value]));
const changes = v.union([none, v.array(v.strictTuple([v.string(), valueOrNone]))]);
const site = v.union([integer, v.string()]);
const span = v.strictTuple([count, count]);
const output = v.union([none, v.string(), v.array(v.strictTuple([v.string(), plain]))]);

const finite = v.pipe(v.number(), v.finite());
const names = v.array(v.string());

/** A row of each table. */
export const ROWS = {
  shapes: shape,
  objects: v.pipe(
    v.union([
      v.strictTuple([count, count, v.array(value)]),
      v.strictTuple([count, count, v.array(value), count]),
      v.strictTuple([v.string(), v.nullable(count)]),
      none,
    ]),
    v.description(
      'Shape, first step, slots and any annex; or a long string: tail, and base or null.',
    ),
  ),
  writes: v.pipe(
    v.tupleWithRest([count, count, count, count], value),
    v.description('Steps since the last write, object, first slot, slots removed, slots added.'),
  ),
  steps: v.pipe(
    v.tupleWithRest(
      [v.picklist(STEP_KINDS), site, output, changes, changes],
      v.union([v.string(), span]),
    ),
    v.maxLength(7),
    v.description(
      'Kind, site, output, locals, globals, each 0 if none; then any standard error, and any span.',
    ),
  ),
  heads: v.pipe(
    v.tupleWithRest([v.string(), args, callEnd, valueOrNone], facts),
    v.maxLength(5),
    v.description('Function name, arguments, how the call ended, result, further facts.'),
  ),
  records: v.pipe(
    v.array(integer),
    v.minLength(1),
    v.description('An index into heads, then the body: i is steps[i], and -1 - i is records[i].'),
  ),
  subscripts: v.object({ holder: v.string(), indexes: v.array(names), use: v.picklist(USES) }),
  tests: v.object({ line: count, text: v.string(), names, body: v.strictTuple([count, count]) }),
  bulk: count,
  accesses: v.pipe(
    v.tupleWithRest([v.pipe(integer, v.minValue(1))], v.union([plain, v.array(plain), v.null()])),
    v.description('Steps since the last row; then subscript, object and key for each item.'),
  ),
  strokes: v.pipe(
    v.tupleWithRest(
      [count, v.picklist(STROKE_KINDS), integer, v.string(), finite, v.array(finite)],
      v.string(),
    ),
    v.maxLength(7),
    v.description('Steps since the last stroke, kind, pen, colour, size, points, and any text.'),
  ),
};

/** The members that are not tables. */
export const about = v.object({
  format: v.literal(TRACE_MARK),
  version: v.literal(TRACE_VERSION),
  source,
  ending,
  totals: v.object({ steps: decimal, calls: decimal, outputs: decimal }),
  notation: v.optional(notation),
});

type Rows = typeof ROWS;
export type Tables = { [Name in keyof Rows]: v.InferOutput<Rows[Name]>[] };
export type SavedTrace = v.InferOutput<typeof about> & Tables;
export type SavedStep = Tables['steps'][number];
export type SavedHead = Tables['heads'][number];
