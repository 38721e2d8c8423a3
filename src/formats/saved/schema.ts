import * as v from 'valibot';
import { PEGS } from '../../hanoi/rules';
import { MAX_DISKS } from '../../hanoi/setup';
import { MOVE_PLACES, ROLES } from '../../hanoi/variant';
import type { Source } from '../../subjects/run';
import { END_REASONS, STEP_KINDS } from '../../trace/model';

export const TRACE_MARK = 'impera-trace';
export const TRACE_VERSION = 1;

/** The languages that a saved program may be in. */
export const SAVED_LANGUAGES = ['python', 'javascript', 'typescript'];
/** A list of moves is saved as a program in this language. */
const LIST_LANGUAGE = 'text';

export const integer = v.pipe(v.number(), v.integer());
export const value = v.union([v.pipe(v.number(), v.finite()), v.string()]);
export const decimal = v.pipe(v.string(), v.regex(/^(0|[1-9][0-9]*)$/));
export const callEnd = v.picklist(['returned', 'threw', 'cut']);
export const ending = v.object({ reason: v.picklist(END_REASONS), detail: v.optional(v.string()) });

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

export const source = v.variant('kind', [
  v.object({ kind: v.literal('solver'), setup }),
  v.object({
    kind: v.literal('program'),
    language: v.picklist([...SAVED_LANGUAGES, LIST_LANGUAGE]),
    code: v.string(),
    input: v.string(),
    corrections: v.optional(v.object({ disks: typed, from: typed, to: typed, template: typed })),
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

// Pairs, not objects: the order of variables matters, and tools reorder an object's keys.
const variables = v.array(v.strictTuple([v.string(), value]));
const changes = v.array(v.strictTuple([v.string(), v.nullable(value)]));

// Most steps have little to say, and 0 is shorter than null.
const none = v.literal(0);

const step = v.pipe(
  v.strictTuple([
    v.picklist(STEP_KINDS),
    v.union([integer, v.string()]),
    v.union([none, v.string(), variables]),
    v.union([none, changes]),
    v.union([none, changes]),
  ]),
  v.description('Kind, site, output, changed locals, changed globals; 0 where there is none.'),
);

const head = v.pipe(
  v.strictTuple([v.string(), variables, callEnd, v.nullable(value)]),
  v.description('Function name, arguments, how the call ended, result.'),
);

const record = v.pipe(
  v.array(integer),
  v.minLength(1),
  v.description('An index into heads, then the body: i is steps[i], and -1 - i is records[i].'),
);

export const savedTraceSchema = v.pipe(
  v.object({
    format: v.literal(TRACE_MARK),
    version: v.literal(TRACE_VERSION),
    source,
    ending,
    totals: v.object({ steps: decimal, calls: decimal, outputs: decimal }),
    steps: v.array(step),
    heads: v.array(head),
    records: v.pipe(v.array(record), v.minLength(1)),
  }),
  v.title('Impera saved trace, version 1'),
);

export type SavedTrace = v.InferOutput<typeof savedTraceSchema>;
export type SavedStep = v.InferOutput<typeof step>;
export type SavedHead = v.InferOutput<typeof head>;
export type Tables = Pick<SavedTrace, 'steps' | 'heads' | 'records'>;
