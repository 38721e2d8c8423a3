import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { added, changed, moved, removed, retitled, undone } from '../../src/subjects/lesson/edits';
import { asking, placesIn, questionAt, shownAt } from '../../src/subjects/lesson/model';
import { refit, stopsOfEarlier } from '../../src/subjects/lesson/refit';
import { sceneOf } from '../../src/subjects/scene';
import { latestStep, runningFrame, seek } from '../../src/trace/position';
import { writtenArgs } from '../../src/trace/text';
import { en } from '../../src/wording/en';
import { readerOf } from '../support/catalogues';
import { FIBONACCI, lessonOf, QUICKSORT } from '../support/lessons';
import { range, runOf } from '../support/runs';
import { traced } from '../support/traced';

const js = (code) => traced('javascript', code);
const everyStepOf = (run) =>
  lessonOf(...range(run.trace.root.totals.steps).map((step) => ({ run, step })));

describe('after an edit', () => {
  /** What a reader sees of a step in a function: the arguments down the stack, and the line's text. */
  function seen(run, step, restore = (text) => text) {
    const position = seek(run.trace, BigInt(step));
    const { kind, site } = latestStep(runningFrame(position));
    const stack = position.frames.filter(({ call }) => !call.name.includes('main'));
    const line = restore(run.subject.program.code.split('\n')[site - 1].trim());
    return (
      stack.length > 0 && [kind, line, stack.map(({ call }) => Object.values(writtenArgs(call)))]
    );
  }

  const wrapped = (code) => code.replace(/^(.+;)\n$/m, 'function main() {\n$1\n}\nmain();\n');
  test.each([
    ['comments', (code) => `// One\n// Two\n${code}`],
    ['a print in each call', (code) => code.replace('{\n', '{\n  console.log("in");\n')],
    [
      'a call before',
      (code) => `${code.includes('fib') ? 'fib(3)' : 'quicksort([2, 1], 0, 1)'};\n${code}`,
    ],
    ['a main around it', wrapped],
    [
      'a parameter renamed',
      (code) => code.replace(/\b(low|n)\b/g, '$1_'),
      (text) => text.replaceAll('_', ''),
    ],
    [
      'the function renamed',
      (code) => code.replace(/\b(fib|quicksort)\b/g, '$1_'),
      (text) => text.replaceAll('_', ''),
    ],
  ])('with %s, every stop keeps its call and line', async (_, edit, restore = undefined) => {
    for (const code of [QUICKSORT, FIBONACCI]) {
      const [old, fresh] = [await js(code), await js(edit(code))];
      const lesson = everyStepOf(old);
      expect(stopsOfEarlier(lesson, fresh)).toHaveLength(lesson.stops.length);
      const inFunctions = lesson.stops.filter(({ view }) => seen(old, view.step ?? 1));
      const steps = inFunctions.map((stop) => refit(lesson, stop, fresh, 'new').view?.step);
      expect(steps.map((step) => step && seen(fresh, step, restore))).toEqual(
        inFunctions.map(({ view }) => seen(old, view.step)),
      );
      // A line in a loop, and a call that is made twice, keep their turn.
      expect(steps.map(Number)).toEqual([...new Set(steps.map(Number))].sort((a, b) => a - b));
    }
  });

  test('a stop whose call or line is gone is flagged, and none lands elsewhere', async () => {
    const old = await js(FIBONACCI);
    const lesson = everyStepOf(old);
    const outdated = (fresh) =>
      lesson.stops
        .filter((stop) => refit(lesson, stop, fresh, 'new').outdated)
        .map(({ view }) => seen(old, view.step));
    const smaller = outdated(await js(FIBONACCI.replace('fib(5)', 'fib(4)')));
    expect(smaller.filter(Boolean)).toEqual(
      lesson.stops.map(({ view }) => seen(old, view.step ?? 1)).filter(Boolean),
    );
    const shorter = outdated(
      await js(
        FIBONACCI.replace('  return first + second;\n', '').replace(
          'const second =',
          'return first +',
        ),
      ),
    );
    expect(shorter.map(([, line]) => line)).toContain('return first + second;');
    expect(shorter.filter(([, line]) => !line.includes('second'))).toEqual([]);
  });

  test('a stop whose call now returns by another line is flagged', async () => {
    const [old, fresh] = [await js(FIBONACCI), await js(FIBONACCI.replace('n < 2', 'n <= 2'))];
    const lesson = everyStepOf(old);
    const returns = lesson.stops.filter(({ view }) =>
      /^return,.*,2$/.test(String(seen(old, view.step ?? 1))),
    );
    expect(returns.map((stop) => refit(lesson, stop, fresh, 'new').outdated)).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('a stop that is now about to make another call is flagged', async () => {
    const [old, fresh] = [await js(FIBONACCI), await js(FIBONACCI.replace('n - 2', 'n - 3'))];
    const lesson = everyStepOf(old);
    const stop = lesson.stops.find(
      ({ view }) => String(seen(old, view.step ?? 1)) === 'line,const second = fib(n - 2);,5',
    );
    expect(refit(lesson, stop, fresh, 'new')).toEqual({ outdated: true });
  });

  test('the selected frame and the folding follow a stack that has grown', async () => {
    const [old, fresh] = [await js(FIBONACCI), await js(wrapped(FIBONACCI))];
    const lesson = lessonOf({ run: old, step: 14, view: { frame: 2, levels: 3 } });
    expect(refit(lesson, lesson.stops[0], fresh, 'new').view).toMatchObject({
      frame: '3',
      levels: '4',
    });
  });

  test('another program, or one that the lesson has, is no edit', async () => {
    const [old, edited] = [await js(FIBONACCI), await js(`// Edited\n${FIBONACCI}`)];
    expect(stopsOfEarlier(lessonOf({ run: old }), await js(QUICKSORT))).toEqual([]);
    expect(stopsOfEarlier(lessonOf({ run: old }), await js(FIBONACCI))).toEqual([]);
    expect(stopsOfEarlier(lessonOf({ run: old }, { run: edited }), edited)).toEqual([]);
  });
});

test('a stop with no title goes on under the title and the note before it', () => {
  const run = runOf(2);
  const texts = [
    ['A', 'one'],
    ['', ''],
    [' ', 'two'],
    ['', ''],
    ['B', ''],
  ];
  const places = placesIn(lessonOf(...texts.map(([title, note]) => ({ run, title, note }))));
  expect(places.map(({ head, note, beat }) => `${head.title} ${beat} ${note}`)).toEqual([
    'A 0 one',
    'A 1 one',
    'A 2 two',
    'A 3 two',
    'B 0 ',
  ]);
});

test('a stop’s question is asked before its answer, and is answered by the stop', async () => {
  for (const run of [runOf(3), await js(FIBONACCI)]) {
    const lesson = everyStepOf(run);
    const asked = lesson.stops.filter((stop) => questionAt(lesson, stop));
    expect(asked.length).toBeGreaterThan(lesson.stops.length - 8);
    for (const stop of asked) {
      const [shown, question] = [shownAt(lesson, stop), questionAt(lesson, stop)];
      const { veil, position } = sceneOf(asking(shown, question), readerOf());
      expect(question.step).toBeLessThanOrEqual(shown.view.step);
      expect([position.step, veil.horizon]).toEqual([question.step - 1n, question.step - 1n]);
      expect(question.answers.filter(({ right }) => right)).toHaveLength(1);
    }
  }
});

test('a stop can ask for the first move, and for the outermost result', async () => {
  expect(runOf(3).subject.questionBy(9n).step).toBe(9n);
  const { trace, subject } = await js(FIBONACCI);
  expect(subject.questionBy(trace.root.totals.steps).text(en)).toMatch(
    /^fib\(5\) is about to return/,
  );
});

test('a stop far into a run asks about the call that it enters', async () => {
  const run = await js(FIBONACCI.replace('fib(5)', 'fib(15)'));
  const frame = runningFrame(seek(run.trace, run.trace.root.totals.steps - 40n));
  const question = run.subject.questionBy(frame.entered);
  expect(frame.entered).toBeGreaterThan(5000n);
  expect(question.answers.find(({ right }) => right).text(en)).toBe(`fib(${frame.call.args.n})`);
});

describe('undo', () => {
  const stop = (id) => ({ id, title: id, note: '', run: '0', view: {} });
  const start = { title: '', stops: [...'abcde'].map(stop) };
  const id = fc.constantFrom(...'abcde');
  const edit = fc.oneof(
    id.map(removed),
    id.map((after) => added(stop('new'), after)),
    fc.tuple(id, fc.nat(5)).map(([id, to]) => moved(id, to)),
    fc.tuple(id, fc.string()).map(([id, note]) => changed({ [id]: { note, asks: true } })),
    fc.string().map(retitled),
  );

  test('takes back any edit, and redo makes it again', () =>
    fc.assert(
      fc.property(edit, (edit) => {
        const after = edit(start);
        expect(undone(start, after)(after)).toEqual(start);
        expect(undone(after, start)(start)).toEqual(after);
      }),
    ));

  test('leaves what another tab has done since', () =>
    fc.assert(
      fc.property(edit, (edit) => {
        const after = edit(start);
        const other = (outline) =>
          added(stop('other'))(changed({ [after.stops[0].id]: { title: 'Theirs' } })(outline));
        expect(undone(start, after)(other(after))).toEqual(other(start));
      }),
    ));
});
