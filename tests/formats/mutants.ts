import fc from 'fast-check';
import { saveTrace } from '../../src/formats/trace';
import { openMoveList } from '../../src/subjects/opening';
import { END_REASONS } from '../../src/trace/model';
import { runOf } from '../support/runs';
import { deepProgram, hanoiProgram, mixedProgram, objectsProgram } from './samples';

const ORIGINALS = [
  mixedProgram(),
  objectsProgram(),
  objectsProgram(),
  hanoiProgram(2),
  deepProgram(3),
  openMoveList('A -> B\nA -> B\nB -> C\n', { disks: '2', from: 'A', to: 'C' }),
  runOf(1),
  runOf(0),
].map(({ trace }) => saveTrace(trace));

const ODD_TEXTS = ['', ' ', '\n', '\0', '\ud800', '__proto__', 'constructor', '<main>', 'A -> C\n'];
const ODD_NUMBERS = [0, 1, 2, 3, -1, -2, 0.5, 64, 2 ** 32, 2 ** 53, 1e308];
const WORDS = [
  'call',
  'line',
  'return',
  'returned',
  'threw',
  'cut',
  'text',
  'python',
  'javascript',
];

/** Counts the totals again, so that a changed file gets past that check. Tables may be nonsense. */
function recount(file) {
  const totals = [];
  for (const [, ...body] of file.records) {
    const sum = { steps: 0, calls: Math.min(body.length, 1), outputs: 0 };
    for (const item of body) {
      const own = { steps: 1, calls: 0, outputs: Number(file.steps[item]?.[2] !== 0) };
      for (const key in sum) sum[key] += (totals[-1 - item] ?? own)[key];
    }
    totals.push(sum);
  }
  for (const key in file.totals) file.totals[key] = String(totals.at(-1)?.[key]);
  return JSON.stringify(file);
}

const placesIn = (node) =>
  Object.entries(node).flatMap(([key, value]) => [
    [node, key],
    ...(value && typeof value === 'object' ? placesIn(value) : []),
  ]);

const pick = (list, index) => list[index % list.length];

/** Mostly by a value of the same type, which the schema lets through. */
function changeValue(file, where, how) {
  const [node, key] = pick(placesIn(file), where);
  const value = node[key];
  if (typeof value === 'string') node[key] = pick([...ODD_TEXTS, ...WORDS], how);
  else if (!Array.isArray(value)) {
    if (typeof value !== 'object' || !value) node[key] = pick([...ODD_NUMBERS, ...ODD_TEXTS], how);
  } else if (how % 2 || value.length === 0) value.splice(how % (value.length + 1), 1);
  else value.splice(how % value.length, 0, structuredClone(pick(value, how >> 4)));
}

const CHANGES = [
  changeValue,
  changeValue,
  changeValue,
  (file, _, how) => (file.ending = { reason: pick(END_REASONS, how) }),
  (file, _, how) => (file.source.language = pick(['text', 'python'], how)),
  (file, where, how) => {
    const typed = pick(['', '0', '1', '64', 'A', 'Z'], how);
    file.source.corrections = { [pick(['disks', 'from', 'to'], where)]: typed };
  },
  (file, where, how) => {
    const output = pick([...ODD_TEXTS, 'A -> B\nA -> C\nB -> C\n', 0], how);
    pick(file.steps, where)?.splice(2, 1, output);
  },
  (file) => (file.records = [[0]]),
];

/** The text of a saved trace that has been tampered with in a few places. */
export const mutants = fc
  .tuple(
    fc.constantFrom(...ORIGINALS),
    fc.array(fc.noBias(fc.tuple(fc.constantFrom(...CHANGES), fc.nat(), fc.nat())), {
      minLength: 1,
      maxLength: 3,
    }),
  )
  .map(([original, changes]) => {
    const file = JSON.parse(original);
    for (const [change, where, how] of changes) change(file, where, how);
    return recount(file);
  });

const CALL = ['call', 1, 0, 0, 0];
const RETURN = ['return', 1, 0, 0, 0];

/** A program that calls one function `calls` times, which takes one step `times` times. */
export function repetitive({
  step = [0, 0, 0],
  head = ['f', []],
  calls = 1,
  times = 1,
  code = 'f()',
}) {
  const body = [0, 0, ...Array(times).fill(1), 2];
  const subCalls = Array.from({ length: calls }, (_, place) => -1 - place);
  return recount({
    ...JSON.parse(ORIGINALS[0]),
    source: { kind: 'program', language: 'python', code, input: '' },
    ending: { reason: 'finished' },
    steps: [CALL, ['line', 1, ...step], RETURN],
    heads: [
      [...head, 'returned', 1],
      ['<main>', [], 'returned', []],
    ],
    records: [...Array(calls).fill(body), [1, 0, ...subCalls, 2]],
  });
}
