// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { levelsOf } from '../src/analysis/levels';
import { marksOf } from '../src/app/code/annotations';
import { Session } from '../src/app/state/session.svelte';
import { shownDepth } from '../src/app/ui/depth';
import { aim } from '../src/drawing/fitting';
import { boundedOutline, isOnStack } from '../src/drawing/outline';
import { boxOf, overviewOf, stackBars } from '../src/drawing/overview';
import { treeLayouter } from '../src/drawing/tree';
import { FORMATS, planExport } from '../src/formats';
import { openSavedTrace } from '../src/formats/open';
import { ownOutput } from '../src/subjects/program/outer-call';
import { readView, viewLink } from '../src/subjects/view-link';
import { USUAL_VIEW } from '../src/subjects/view-state';
import { MAX_PROGRAM_DEPTH } from '../src/trace/limits';
import { rootFrame, seek, seekOutput } from '../src/trace/position';
import { callText } from '../src/trace/text';
import { forEachStep, recordsOf } from '../src/trace/walk';
import './app/browser';
import { readerOf } from './support/catalogues';
import { chainOfMoves, deepSum, floodFill } from './support/deep-runs';
import { refusalOf } from './support/runs';

const CONTEXT = { ...readerOf(), player: '</body>' };
const exported = (run, format, text = {}) =>
  [...planExport(run, format, text, CONTEXT).chunks()].join('');
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
const nodesOf = (outline) => [outline, ...outline.children.flatMap(nodesOf)];

describe.each([
  ['a sum', deepSum(MAX_PROGRAM_DEPTH), 20_001, 20_001],
  ['a flood fill', floodFill(100), 10_002, 40_002],
])('%s', (_, { run, steps }, depth, callCount) => {
  const { trace } = run;
  const calls = steps.filter(({ kind }) => kind === 'call');
  const deepest = calls.find((call) => call.depth === depth);
  const stackAt = (step) =>
    calls
      .filter(({ entered }) => entered <= step)
      .reduce((stack, call) => {
        stack[call.depth - 1] = call;
        return stack;
      }, [])
      .slice(0, steps[Number(step) - 1].depth);
  const stack = stackAt(deepest.entered);
  const middle = stack[depth >> 1];
  const sessionAt = (view) => new Session({ run, view: { ...USUAL_VIEW, ...view } });

  test('is walked whole, and in order', () => {
    const entered = [];
    forEachStep(trace.root, (_, call) => entered.push(call.entered));
    expect(String(entered)).toBe(String(steps.map((step) => step.entered)));
    expect(recordsOf(trace.root)).toHaveLength(callCount);
    const levels = levelsOf(trace.root);
    expect(levels).toHaveLength(depth);
    expect(levels.reduce((sum, level) => sum + Number(level.calls), 0)).toBe(callCount);
  });

  test('has the right stack at a step, whichever was asked for before', () => {
    const anyStep = fc.bigInt(1n, BigInt(steps.length - 1));
    const enteredOf = (frames) => String(frames.map(({ entered }) => entered));
    fc.assert(
      fc.property(anyStep, (step) => {
        for (const near of [step + 1n, step]) {
          expect(enteredOf(seek(trace, near).frames)).toBe(enteredOf(stackAt(near)));
        }
      }),
      { numRuns: 10 },
    );
  });

  test('is stepped over, out and on to a breakpoint at the bottom', () => {
    const session = sessionAt({ step: middle.entered + 1n });
    const nextAt = (most) =>
      BigInt(1 + steps.findIndex(({ depth }, index) => index >= session.cursor && depth <= most));
    const over = nextAt(middle.depth);
    session.over(1);
    expect(session.cursor).toBe(over);
    const out = nextAt(middle.depth - 1);
    session.out(1);
    expect(session.cursor).toBe(out);
    session.setBreakpoint(3);
    for (const [from, direction] of [
      [1n, 1],
      [session.steps, -1],
    ]) {
      session.goTo(from);
      expect(session.resume(direction)).toBe(true);
      expect(session.position.frames).toHaveLength(depth === callCount ? depth : depth - 1);
    }
  });

  test('counts the frames that resume at each line, wherever it was before', () => {
    const session = sessionAt({});
    for (const { entered, depth } of [deepest, middle, stack.at(-2), stack[2]]) {
      session.goTo(entered);
      const notes = marksOf(session.scene).resumes.map(({ line, note }) => `${line}: ${note}`);
      const waiting = stack.slice(1, depth - 1).map((frame) => steps[Number(frame.entered)].line);
      const expected = [...new Set(waiting)].map((line) => {
        const frames = waiting.filter((other) => other === line).length;
        return `${line}: ${CONTEXT.words.views.code.resumes(frames)}`;
      });
      expect(notes.sort()).toEqual([...expected, '5: resumes here']);
    }
  });

  test('opens every block on the way to the step of a link', () => {
    const view = { ...USUAL_VIEW, step: deepest.entered, levels: 2, frame: depth - 1 };
    const session = sessionAt(readView(run, viewLink(view)));
    expect([session.selected.depth, shownDepth(session)]).toEqual([depth - 1, depth]);
    session.step(-1);
    expect(session.cursor).toBe(deepest.entered - 1n);
  });

  test('has a tree that counts the frames which it leaves out, from any call down', () => {
    const position = seek(trace, deepest.entered);
    for (const top of [0, 3, depth >> 1].map((index) => position.frames[index])) {
      const outline = boundedOutline(top, position, (frame) => isOnStack(frame, position));
      const path = nodesOf(outline).filter(({ frame }) => isOnStack(frame, position));
      expect(path.map(({ skipped }) => skipped ?? 1)).toEqual([
        1,
        1,
        1,
        depth - top.depth - 5,
        1,
        1,
        1,
      ]);
    }
    const allOpen = boundedOutline(rootFrame(trace), seek(trace, 1n), () => true);
    expect(nodesOf(allOpen).some(({ folded }) => folded)).toBe(true);
  });

  test('keeps the running call and its sub-calls in sight, rather than the root', () => {
    const room = { width: 740, height: 420 };
    const position = seek(trace, middle.entered);
    const outline = boundedOutline(rootFrame(trace), position, (it) => isOnStack(it, position));
    const layout = treeLayouter(run.subject, false, CONTEXT.words)(outline);
    const near = layout.nodes.filter(
      ({ frame }) => frame.depth > middle.depth || frame.entered === middle.entered,
    );
    const camera = aim(layout, room, 1, near[0]);
    expect(near.length).toBeGreaterThan(1);
    for (const { x, width } of near) {
      expect(Math.abs(camera.x + x - room.width / 2)).toBeLessThan((room.width - width) / 2);
    }
  });

  test('has an overview of few bars, as deep at each step as the stack is', () => {
    const overview = overviewOf(trace, { width: 900, height: 300 });
    const { bars, xOf, yOf } = overview;
    expect(bars.length).toBeLessThan(900);
    for (let step = 1; step <= steps.length; step += 997) {
      const over = bars.filter(({ left, right }) => left <= xOf(step) && xOf(step) <= right);
      const bottom = Math.max(...over.map((bar) => yOf(bar.depth + bar.levels)));
      expect(Math.abs(bottom - yOf(steps[step - 1].depth + 1))).toBeLessThan(3);
    }
    const lit = stackBars(overview, seek(trace, middle.entered).frames);
    expect(lit.length).toBeLessThan(300);
    expect(lit.reduce((sum, { levels }) => sum + levels, 0)).toBe(middle.depth);
    expect(callText(lit.at(-1).call)).toBe(middle.text);
    expect(boxOf(overview, lit.at(-1)).y).toBeCloseTo(150, 0);
  });

  test('is exported whole, or refused with the levels that fit', () => {
    const whole = {
      trace: (text) => expect(openSavedTrace(text).trace.root.totals).toEqual(trace.root.totals),
      html: (text) =>
        expect(JSON.parse(/>(.*)<\/script>/.exec(text)[1]).trace === exported(run, 'trace')).toBe(
          true,
        ),
      exercise: (text) => expect(text).toMatch(/The tree is abridged to its top \d+ levels/),
      jsonl: (text) => expect(count(text, /\n/g)).toBe(steps.length),
      json: (text) => expect(count(text, /"function"/g)).toBe(callCount),
      dot: (text) => expect(count(text, / -> /g)).toBe(callCount - 1),
    };
    for (const format of Object.keys(FORMATS).filter((format) => format !== 'csv')) {
      if (whole[format]) {
        whole[format](exported(run, format));
        continue;
      }
      const { code, levels } = refusalOf(() => planExport(run, format, {}, CONTEXT));
      expect([format, code]).toEqual([format, 'export-too-large']);
      expect(planExport(run, format, { levels: String(levels) }, CONTEXT).bytes).toBeLessThan(1e8);
    }
  });

  test('is pictured at its deepest step, and a call near the bottom is exported by itself', () => {
    const step = String(deepest.entered);
    for (const text of [{ view: 'stack' }, {}, { call: String(middle.entered) }]) {
      expect(exported(run, 'svg', { step, ...text })).toContain(`>${deepest.text}<`);
    }
    const call = String(stack.at(-3).entered);
    for (const format of ['text', 'perfetto', 'mermaid', 'latex', 'slides']) {
      expect(exported(run, format, { call }), format).toContain(deepest.text);
    }
  });
});

test('moves that are printed ever deeper are read, found and tabled', () => {
  const { run } = chainOfMoves(14);
  const moves = 2 ** 14 - 1;
  expect(run.subject.moves.diagnosis.verdict).toBe('optimal');
  expect(count(ownOutput(run.trace.root), /\n/g)).toBe(moves);
  for (const move of [9000, 9001, 8999, moves, 1]) {
    expect(seekOutput(run.trace, BigInt(move)).frames).toHaveLength(move + 1);
  }
  const rows = exported(run, 'csv').trimEnd().split('\r\n');
  expect(rows).toHaveLength(moves + 1);
  expect(rows.at(-1).split(',').slice(3, 7)).toEqual([
    'B',
    'C',
    `${moves + 1}`,
    `show(${moves - 1})`,
  ]);
});
