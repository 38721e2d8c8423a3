import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/formats/decode';
import { checkFileSize, MAX_FILE_BYTES } from '../../src/formats/file-size';
import { openSavedTrace } from '../../src/formats/open';
import { saveTrace } from '../../src/formats/trace';
import { runSolver } from '../../src/subjects/solver';
import { MOVE_PLACES, ROLE_ORDERS, VARIANTS } from '../../src/hanoi/variant';
import { latestStep, runningFrame, seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { recordsOf } from '../../src/trace/walk';
import { explain } from '../../src/wording';
import { CATALOGUES } from '../support/catalogues';
import { naiveSteps } from '../support/oracles';
import { range, refusalOf, runOf } from '../support/runs';
import { deepProgram, exported, hanoiProgram, HOSTILE_PEGS } from './samples';
import { hostileRun, mixedProgram, objectsProgram } from './samples';

const reopened = (run) => openSavedTrace(saveTrace(run.trace));
const fixture = (name) => readFileSync(`tests/fixtures/${name}.impera.json`, 'utf8');

const states = ({ trace }) =>
  range(trace.root.totals.steps).map((step) => {
    const position = seek(trace, step);
    const stack = position.frames.map(({ call }) => call.args);
    const { kind, output } = latestStep(runningFrame(position));
    return { kind, stack, move: output };
  });

describe('a saved trace opens as it was', () => {
  test.each(Object.keys(VARIANTS).filter((name) => name !== 'no-base'))('%s', (variant) => {
    const pegs = variant === 'two-peg' ? ['1', '3', '2'] : undefined;
    expect(states(reopened(runOf(4, { variant })))).toEqual(naiveSteps(variant, 4, pegs));
  });

  test('zero disks, hostile names and programs', () => {
    for (const run of [
      runOf(0),
      ...HOSTILE_PEGS.map(hostileRun),
      mixedProgram(),
      objectsProgram(),
      hanoiProgram(4),
    ]) {
      expect(reopened(run).trace).toEqual(run.trace);
    }
  });

  test('runs cut at the depth limit', () => {
    const { trace } = reopened(runOf(3, { variant: 'no-base' }));
    expect([trace.root.totals.depth, trace.ending.reason]).toEqual([1000, 'depth-limit']);
    expect(reopened(deepProgram(20_000)).trace.root.totals.depth).toBe(20_001);
  });

  test('any variant, named or not', () => {
    const order = fc.constantFrom(...ROLE_ORDERS);
    const binding = order.map(([from, to, aux]) => ({ from, to, aux }));
    const base = fc.constantFrom('one', 'zero', 'silent', 'none', 'guards');
    const place = fc.constantFrom(...MOVE_PLACES);
    const variants = fc.record({ base, order, first: binding, second: binding, place });
    fc.assert(
      fc.property(variants, (variant) => {
        const setup = { disks: 3, pegs: ['1', '2', '3'], from: 1, to: 0, variant };
        expect(reopened(runSolver(setup)).trace.source.setup).toEqual(setup);
      }),
    );
  });

  test('64 disks stay shared, under 200 KB', () => {
    const run = runOf(64, { variant: 'zero' });
    expect(Buffer.byteLength(saveTrace(run.trace))).toBeLessThan(200_000);
    expect(recordsOf(reopened(run).trace.root)).toHaveLength(recordsOf(run.trace.root).length);
  });

  test('a program of 16 disks takes under 120 bytes a call', () => {
    const run = hanoiProgram(16);
    expect(Buffer.byteLength(saveTrace(run.trace)) / 65_535).toBeLessThan(120);
    expect(reopened(run).trace.root.totals).toEqual(run.trace.root.totals);
  });

  test('the files of version 1', () => {
    expect(states(openSavedTrace(fixture('solver-v1')))).toEqual(naiveSteps('classic', 3));
    expect(openSavedTrace(fixture('program-v1')).trace).toEqual(mixedProgram().trace);
  });

  test('a version 1 run that was cut short of 1,000 frames ran out of stack', () => {
    const endingAt = (depth) => {
      const file = JSON.parse(saveTrace(deepProgram(depth).trace));
      for (const head of file.heads) head[3] = null;
      return openSavedTrace(JSON.stringify({ ...file, version: 1 })).trace.ending.outOfStack;
    };
    expect([999, 1000].map(endingAt)).toEqual([true, undefined]);
  });

  test('the file of version 2, with the same state at every step', () => {
    const stateAtEach = ({ trace }) =>
      range(trace.root.totals.steps).map((step) => stateAt(trace, seek(trace, step)));
    expect(stateAtEach(openSavedTrace(fixture('program-v2')))).toEqual(
      stateAtEach(objectsProgram()),
    );
  });

  test('after a change of encoding, line ends, indentation and key order', () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const original = fixture('program-v1');
    const text = JSON.stringify(JSON.parse(original), reversed, 4).replaceAll('\n', '\r\n');
    for (const marked of [text, `\ufeff${text}`]) {
      const wide = () => Buffer.from(marked, 'utf16le');
      for (const bytes of [Buffer.from(marked), wide(), wide().swap16()]) {
        expect(decodeText(bytes)).toBe(text);
      }
      // As text, so that the order of arguments and variables counts.
      expect(saveTrace(openSavedTrace(marked).trace)).toBe(
        saveTrace(openSavedTrace(original).trace),
      );
    }
  });
});

describe('a file is refused with its cause', () => {
  const problemWith = (text) => refusalOf(() => openSavedTrace(text));

  test('empty, foreign, newer or over the limit', () => {
    expect(problemWith(' \n').code).toBe('trace-empty');
    for (const text of ['A C', '[1]', '{"a":1}', '{"a" 1}', '{ x', exported(runOf(2), 'json')]) {
      expect(problemWith(text).code).toBe('trace-foreign');
    }
    expect(problemWith(exported(runOf(2), 'jsonl')).code).toBe('trace-foreign');
    expect(problemWith('{"format":"impera-trace","version":3}')).toMatchObject({
      code: 'trace-newer',
      version: 3,
    });
    expect(() => checkFileSize(MAX_FILE_BYTES)).not.toThrow();
    expect(refusalOf(() => checkFileSize(MAX_FILE_BYTES + 1)).code).toBe('file-too-large');
  });

  test('cut at any character', () => {
    const text = fixture('program-v1').trim();
    for (let length = 1; length < text.length; length++) {
      expect(problemWith(text.slice(0, length)).code).toBe('trace-truncated');
    }
  });

  test('with a quote lost', () => {
    const text = fixture('solver-v1').replace('"heads"', 'heads"');
    expect(problemWith(text)).toMatchObject({ code: 'trace-damaged', cause: 'syntax' });
  });

  test.each([
    ['shape', 'solver', (file) => delete file.heads],
    ['shape', 'solver', (file) => (file.source.setup.disks = 65)],
    ['reference', 'program', (file) => (file.records[0][2] = 999)],
    ['reference', 'program', (file) => (file.records[0][2] = -999)],
    ['reference', 'program', (file) => (file.records[0][0] = -1)],
    ['cycle', 'program', (file) => (file.records[0][2] = -1)],
    ['cycle', 'program', (file) => (file.records[0][2] = -4)],
    ['body', 'program', (file) => file.records[0].pop()],
    ['body', 'program', (file) => file.records[0].splice(1, 1)],
    ['body', 'program', (file) => file.records[0].splice(1)],
    ['body', 'program', (file) => file.records[3].push(1)],
    [
      'body',
      'program',
      (file) => ((file.records = [[0]]), (file.totals = { steps: '0', calls: '0', outputs: '0' })),
    ],
    ['shared', 'program', (file) => file.records[3].splice(3, 0, -1)],
    ['unused', 'program', (file) => file.records[3].pop()],
    ['step', 'program', (file) => (file.steps[0][1] = 6)],
    ['step', 'program', (file) => (file.steps[1][0] = 'move')],
    ['totals', 'solver', (file) => (file.totals.steps = '35')],
    ['setup', 'solver', (file) => (file.source.setup.to = 0)],
    ['setup', 'solver', (file) => (file.source.setup.variant.base = 'guards')],
    [
      'setup',
      'solver',
      ({ source: { setup } }) => ((setup.disks = 64), (setup.variant.place = 'after')),
    ],
    ['solver', 'solver', (file) => (file.source.setup.disks = 4)],
    ['solver', 'solver', (file) => (file.heads[0][1][0][1] = 7)],
  ])('damaged: %s (%#)', (cause, kind, damage) => {
    const file = JSON.parse(fixture(`${kind}-v1`));
    damage(file);
    const problem = problemWith(JSON.stringify(file));
    expect(problem).toMatchObject({ code: 'trace-damaged', cause });
    for (const words of Object.values(CATALOGUES)) {
      expect(explain(problem, words)).not.toContain('undefined');
    }
  });

  test.each([
    ['value', 'objects.0', (file) => (file.objects[0][2][1] = [99])],
    ['value', 'objects.0', (file) => (file.objects[0][0] = 99)],
    ['value', 'objects.1', (file) => file.objects[1][2].pop()],
    ['value', 'objects.5', (file) => (file.objects[5][1] = 6)],
    ['value', 'objects.6', (file) => (file.objects[6][1] = 0)],
    ['value', 'writes.1', (file) => (file.writes[1][2] = 5)],
    ['value', 'writes.1', (file) => (file.writes[1][1] = 5)],
    ['value', 'writes.2', (file) => file.writes[2].pop()],
    ['value', 'heads.0', (file) => (file.heads[0][1][0][1] = {})],
    ['shape', 'writes.0.0', (file) => (file.writes[0][0] = -1)],
    ['totals', 'writes', (file) => (file.writes[2][0] = 99)],
  ])('damaged objects: %s at %s (%#)', (cause, place, damage) => {
    const file = JSON.parse(fixture('program-v2'));
    damage(file);
    expect(problemWith(JSON.stringify(file))).toEqual({ code: 'trace-damaged', cause, place });
  });

  test('too deep', () => {
    expect(problemWith(saveTrace(deepProgram(20_001).trace))).toMatchObject({ cause: 'depth' });
  });
});
