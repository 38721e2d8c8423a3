import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { FORMATS, planExport } from '../../src/formats';
import { drawShot, filmOfLesson, filmOfRun } from '../../src/formats/deck/film';
import { slideOf } from '../../src/formats/deck/layout';
import { pagesOfLesson } from '../../src/formats/deck/pages';
import { readJob } from '../../src/formats/job';
import { noteHtml } from '../../src/formats/lesson/note';
import { isLessonText, openLesson } from '../../src/formats/lesson/open';
import { checkRoom, isSameLesson, saveLesson } from '../../src/formats/lesson/save';
import { saveTrace } from '../../src/formats/trace';
import { openMoveList } from '../../src/subjects/opening';
import { VIEWS } from '../../src/subjects/view-state';
import { explain } from '../../src/wording';
import { CATALOGUES, readerOf } from '../support/catalogues';
import { FIBONACCI, lessonOf, QUICKSORT } from '../support/lessons';
import { runOf } from '../support/runs';
import { traced } from '../support/traced';

const quicksort = await traced('javascript', QUICKSORT);
const HOSTILE =
  '<script>alert(1)</script> <img src=x onerror=y> ![a](https://example.invalid/a.png) [b](javascript:c) vector<int>';
const mixed = lessonOf(
  { run: runOf(64), step: 2n ** 60n, title: HOSTILE.slice(0, 60), note: HOSTILE },
  { run: quicksort, step: 40, asks: true, view: { pinned: 'a', form: 'bars' } },
  { run: openMoveList('A -> B\nA -> C\nB -> C\n', {}), step: 4 },
  { run: openMoveList('A -> C\nA -> C\nB -> C\n', {}), step: 3 },
  { run: runOf(3), puzzle: true },
  { run: runOf(0) },
);
const text = saveLesson(mixed);

function refusalOf(attempt) {
  try {
    attempt();
  } catch ({ problem }) {
    for (const words of Object.values(CATALOGUES))
      expect(explain(problem, words)).not.toMatch(/undefined/);
    return explain(problem, CATALOGUES.en);
  }
}

describe('the file', () => {
  test('opens as it was saved, also when an editor has been at it', () => {
    const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
    for (const each of [text, edited]) {
      expect(isLessonText(each)).toBe(true);
      expect(openLesson(each).stops).toEqual(mixed.stops);
      expect(isSameLesson(openLesson(each), mixed)).toBe(true);
      expect(JSON.parse(saveLesson(openLesson(each)))).toMatchObject(JSON.parse(text));
    }
    expect(openLesson(text).runs.get('2').subject.reconstructed).toBe(true);
  });

  test('a program that only speaks of lessons is no lesson', async () => {
    const { trace } = await traced('javascript', 'console.log({"format":"impera-lesson"})');
    expect(isLessonText(saveTrace(trace))).toBe(false);
  });

  test.each([
    ['one of every kind of run', text],
    ['the example', readFileSync('docs/quicksort.lesson.json', 'utf8')],
  ])('%s fits the published schemas, and opens', (_, text) => {
    const [lesson, trace] = ['lesson-1', 'trace-2'].map((name) =>
      new Ajv({ allowUnionTypes: true, strictTuples: false }).compile(
        JSON.parse(readFileSync(`static/schemas/${name}.schema.json`, 'utf8')),
      ),
    );
    const file = JSON.parse(text);
    expect(lesson(file)).toBe(true);
    expect(file.runs.filter((run) => run.trace && !trace(run.trace))).toEqual([]);
    expect(lesson({ ...file, stops: [{ title: 1 }] })).toBe(false);
    expect(openLesson(text).stops).toHaveLength(file.stops.length);
  });

  test.each([
    [(file) => (file.version = 2), /newer Impera, in version 2/],
    [(file) => delete file.stops[1].view, /wrong value \(stops.1.view\)/],
    [(file) => (file.stops[1].view.step = '9999'), /does not fit its run \(stops.1\)/],
    [(file) => (file.stops[1].view.code = 'cobol'), /does not fit its run/],
    [(file) => (file.stops[1].run = 77), /does not fit its run/],
    [(file) => (file.stops[1].puzzle = true), /does not fit its run/],
    [(file) => (file.runs[1].trace.steps = 3), /cannot be read \(runs.1.trace.steps\)/],
    [(file) => (file.runs[1].trace.version = 9), /newer Impera, in version 9/],
    [(file) => (file.stops[0].note = 'x'.repeat(2001)), /note holds at most 2,000/],
    [(file) => (file.title = 'x'.repeat(101)), /title holds at most 100/],
    [(file) => (file.stops = Array(501).fill(file.stops[1])), /at most 500 stops/],
    [(file) => (file.more = 'x'.repeat(50e6)), /at most 50 MB/],
  ])('is refused with its cause: %#', (damage, cause) => {
    const file = JSON.parse(text);
    damage(file);
    expect(refusalOf(() => openLesson(JSON.stringify(file)))).toMatch(cause);
  });

  test('cut anywhere, it is refused', () => {
    for (let length = 40; length < text.length - 1; length += 197)
      expect(refusalOf(() => openLesson(text.slice(0, length)))).toMatch(/cut short/);
    expect(refusalOf(() => openLesson(text.replace('"stops":', '"stops"')))).toMatch(
      /not valid JSON/,
    );
  });

  test('a run that is too long for a lesson is refused', async () => {
    const long = await traced('javascript', 'for (let i = 0; i < 260000; i++) {\n  i + 1;\n}');
    expect(refusalOf(() => checkRoom(long, []))).toMatch(/at most 500,000 steps/);
  });
});

test('a note is Markdown, with no HTML, image or script', () => {
  const html = noteHtml(`${HOSTILE}\n\n- **f(n)**는 \`a<b\``);
  expect(html).not.toMatch(/<script|<img|javascript:/);
  expect(html).toContain('vector&lt;int&gt;');
  expect(html).toContain('<li><strong>f(n)</strong>는 <code>a&lt;b</code></li>');
});

describe('slides', () => {
  const pagesIn = (plan) => [...plan.chunks()].join('').split('<section').slice(1);

  test.each(Object.keys(CATALOGUES))('a lesson has a page a stop, in %s', (language) => {
    const plan = FORMATS.slides.forLesson.plan(mixed, {
      ...readerOf(CATALOGUES[language]),
      theme: 'dark',
    });
    const pages = pagesIn(plan);
    expect([plan.pages, pages.length]).toEqual([6, 6]);
    expect(pages.join()).not.toMatch(/<script|<img|undefined|NaN/);
    expect(pages[1]).toContain(CATALOGUES[language].predict.theAnswer);
  });

  test('a program has a page for each call and return of its recursion, and none for a helper', async () => {
    const count = (run, request = {}) =>
      pagesIn(planExport(run, 'slides', request, readerOf())).length;
    // fib(5) takes 15 calls, and is then printed. Quicksort takes one, and two more for each partition.
    const partitions = (Number(quicksort.trace.root.totals.calls) - 2) / 3;
    expect(count(await traced('javascript', FIBONACCI))).toBe(31);
    expect(count(runOf(3, { variant: 'no-base' }))).toBe(2);
    expect(count(quicksort)).toBe(2 * (1 + 2 * partitions));
    expect(count(quicksort, { per: 'step' })).toBe(Number(quicksort.trace.root.totals.steps));
    expect(count(runOf(3), { per: 'call' })).toBe(14);
  });

  test('any choice of views is drawn, and the stack always has its running frame', () => {
    for (const [run, step] of [
      [quicksort, 40],
      [runOf(8), 25],
      [runOf(3, { variant: 'swapped-second' }), 25],
    ]) {
      const offered = VIEWS.filter((view) => run.subject.views.includes(view));
      for (let bits = 0; bits < 2 ** offered.length; bits++) {
        const views = offered.filter((_, at) => bits & (1 << at));
        const [page] = pagesOfLesson(
          lessonOf({ run, step, note: 'Long '.repeat(400), view: { views } }),
          readerOf(),
        );
        for (const svg of [slideOf(page, 'light').picture.svg.text, drawShot({ page }, 'light')]) {
          expect(svg).not.toMatch(/NaN|Infinity|undefined|(width|height)="-/);
          expect(svg.includes('running line')).toBe(views.includes('stack'));
        }
      }
    }
  });
});

describe('an animation', () => {
  const film = (run, views, range = {}, request = {}, speed = 1) =>
    filmOfRun(readJob(run, request, readerOf()), range, views, speed);
  const stills = (shots) =>
    shots.filter(({ flight }) => !flight).map(({ page }) => Number(page.view.step));
  const flown = (shots) => [
    ...new Set(shots.filter(({ flight }) => flight).map(({ page }) => Number(page.view.step))),
  ];
  const MOVES = [9, 11, 15, 18, 25, 27, 31];

  test('rests after each move, and each disk travels', () => {
    const shots = film(runOf(3), ['towers']);
    expect([stills(shots), flown(shots)]).toEqual([[1, ...MOVES], MOVES]);
    expect(new Set(shots.map((shot) => drawShot(shot, 'light'))).size).toBe(shots.length);
    expect(flown(film(runOf(3), ['tree']))).toEqual([]);
  });

  test.each([0.5, 1, 2, 4])('at %d a second, a move takes its time', (speed) => {
    const durations = film(runOf(3), ['towers'], {}, {}, speed).map(({ duration }) => duration);
    expect(Math.min(...durations)).toBeGreaterThanOrEqual(20);
    const { length } = durations;
    const aMove = durations.slice(1, 1 + (length - 1) / 7);
    expect(aMove.reduce((sum, each) => sum + each)).toBe(1000 / speed);
  });

  test('covers a range, a call, or folded blocks', () => {
    expect(stills(film(runOf(3), ['towers'], { from: '10', to: '20' }))).toEqual([
      10, 11, 15, 18, 20,
    ]);
    expect(stills(film(runOf(3), ['towers'], {}, { call: '4' }))).toEqual([4, 9, 11, 15]);
    expect(flown(film(runOf(40), ['towers'], {}, { levels: '2' }))).toHaveLength(3);
    expect(stills(film(runOf(0), ['towers']))).toEqual([0]);
    expect(refusalOf(() => film(runOf(3), ['towers'], { from: '9', to: '2' }))).toMatch(
      /comes after/,
    );
    expect(refusalOf(() => film(runOf(64), ['towers']))).toMatch(/more than 2,000 frames/);
  });

  test('between a program’s calls, its cells travel at the lines that swap them', () => {
    const shots = film(quicksort, ['data']);
    const lines = shots
      .filter(({ flight }) => flight)
      .map((shot) => drawShot(shot, 'light').match(/On line (\d+)/)[1]);
    expect(new Set(lines)).toEqual(new Set(['12', '16']));
    expect(stills(shots)).toEqual(stills(shots).toSorted((one, other) => one - other));
  });

  test('of a lesson, makes the moves between its stops', () => {
    const run = runOf(3);
    const pages = pagesOfLesson(lessonOf({ run }, { run, step: 16 }, { run, step: 9 }), readerOf());
    expect(stills(filmOfLesson(pages, 1))).toEqual([1, 9, 11, 15, 16, 9]);
  });
});
