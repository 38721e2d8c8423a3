import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/subjects/link';
import { exhibitOf } from '../../src/subjects/pictures/data';
import { sceneOf } from '../../src/subjects/scene';
import { readView, viewLink } from '../../src/subjects/view-link';
import { veiledLines, veiledRoot } from '../../src/subjects/veil';
import { reachable, USUAL_VIEW } from '../../src/subjects/view-state';
import { latestStep, runningFrame, seek } from '../../src/trace/position';
import { questionTitle } from '../../src/subjects/program/question-title';
import { resultText } from '../../src/trace/text';
import { traceUpTo } from '../../src/trace/up-to';
import { CATALOGUES, readerOf } from '../support/catalogues';
import { traced } from '../support/traced';

const { en } = CATALOGUES;
const js = (code, call?) => traced('javascript', code, call);
const EXAMPLES = 'src/engines/javascript/examples';
const example = (name) => js(readFileSync(`${EXAMPLES}/${name}`, 'utf8'));

const F = `function f(n) {
  if (n < 2) return n;
  const sum = f(n - 1) + f(n - 2);
  console.log(n);
  return sum + n;
}`;

const OTHERS = {
  'a forgotten return': 'function gcd(a, b) {\n if (!b) return a;\n gcd(b, a % b);\n}\ngcd(48, 18)',
  'one line': 'const f = (n) => n < 1 ? 0 : n + f(n - 1);\nf(4)',
  'two functions':
    'function odd(n) {\n return n > 0 && even(n - 1) }\nfunction even(n) {\n return !n || odd(n - 1) }\neven(5)',
  'a method':
    'class N {\n constructor(k, n) { this.k = k; this.n = n }\n sum() {\n return this.k + (this.n?.sum() ?? 0) } }\nnew N(1, new N(2, new N(3))).sum()',
  'a callback':
    'function s(t) {\n return t.map ? t.map((x) => s(x)).length : t }\ns([1, [2, [3]]])',
  'a generator': 'function* g(n) {\n if (n) yield* g(n - 1);\n yield n }\nconsole.log([...g(3)])',
  'an exception': 'function f(n) {\n if (!n) throw 1;\n console.log(n);\n return f(n - 1) }\nf(4)',
  'no base case': 'function f(n) {\n return f(n - 1) + 1 }\nf(4)',
};

/** What the step after a question shows, as its choices would say it. */
function truthOf({ trace }, { step, text }) {
  const position = seek(trace, step);
  const [frame, caller] = [runningFrame(position), position.frames.at(-2)];
  if (/printed next/.test(text(en))) return latestStep(frame).output.trim().replace(/\s+/g, ' ');
  if (/make a call/.test(text(en))) return questionTitle(trace, frame.call);
  expect(latestStep(frame).kind).toBe('return');
  if (/What does it return/.test(text(en)))
    return (resultText(frame.call) ?? 'undefined').replace(/^(undefined|null)$/, 'No value');
  return `${questionTitle(trace, caller.call)}, after the call on line ${latestStep(caller).site}`;
}

test.each([...readdirSync(EXAMPLES), ...Object.keys(OTHERS)])(
  'in %s, just one choice of each question is what the next step shows',
  async (name) => {
    const run = await (OTHERS[name] ? js(OTHERS[name]) : example(name));
    const { step: start, questions: exam } = run.subject.exam();
    const questions = [1, 2, 3, 4].flatMap(run.subject.questions);
    expect(questions.length + exam.length).toBeGreaterThan(1);
    for (const question of questions) {
      const right = question.answers.filter(({ right }) => right).map(({ text }) => text(en));
      expect(right).toEqual([truthOf(run, question)]);
      expect(question.step).toBeGreaterThan(start);
      for (const words of Object.values(CATALOGUES)) {
        const texts = question.answers.map(({ text }) => text(words));
        expect(new Set(texts).size).toBe(Math.max(texts.length, 2));
        for (const { reason } of question.answers)
          expect(reason(words)).toMatch(/^(?!.*undefined)\S.*\.$/);
      }
    }
  },
);

test('a seed keeps its questions and the order of their choices', async () => {
  const run = await js(F, 'f(4)');
  const dump = (seed) =>
    run.subject
      .questions(seed)
      .map(({ step, answers }) => `${step}: ${answers.map(({ text }) => text(en)).join(' | ')}`);
  expect([1, 7, 999_999].map(dump)).toMatchInlineSnapshot(`
    [
      [
        "6: f(2) | f(3) | f(4)",
        "9: f(2) | f(1) | f(3)",
        "13: 3 | 1 | 7 | No value",
        "20: f(3), anew from line 1 | f(3), after the call on line 3 | None: the whole run ends | f(4), after the call on line 3",
        "28: f(4), after the call on line 3 | f(2), after the call on line 3 | f(2), anew from line 1 | None: the whole run ends",
        "30: 0 | 7 | 3 | No value",
        "35: 4 | Nothing: the recursion is over | 3 | 2",
      ],
      [
        "9: f(1) | f(2) | f(3)",
        "13: 7 | 1 | 3 | No value",
        "15: f(4), after the call on line 3 | f(2), anew from line 1 | f(2), after the call on line 3 | None: the whole run ends",
        "20: None: the whole run ends | f(3), after the call on line 3 | f(4), after the call on line 3 | f(3), anew from line 1",
        "29: f(-1) | f(0) | f(1) | f(2)",
        "33: 14 | 3 | 1 | 0",
        "35: 4 | 3 | Nothing: the recursion is over | 2",
      ],
      [
        "13: No value | 3 | 1 | 7",
        "15: 0 | 3 | 7 | No value",
        "20: f(4), after the call on line 3 | f(3), after the call on line 3 | None: the whole run ends | f(3), anew from line 1",
        "24: f(4) | f(2) | f(3) | f(1)",
        "29: f(-1) | f(1) | f(2) | f(0)",
        "32: 4 | 3 | Nothing: the recursion is over | 2",
      ],
    ]
  `);
});

test('the typical confusions are choices, each explained in the run’s own values', async () => {
  const run = await js(F, 'f(4)');
  const explained = Array.from({ length: 40 }, (_, seed) => run.subject.questions(seed + 1))
    .flat()
    .flatMap(({ answers }) => answers.map(({ text, reason }) => `${text(en)}: ${reason(en)}`));
  expect(explained).toEqual(
    expect.arrayContaining([
      'f(1): f(3) had parameters of its own: the caller’s numbers did not change. In f(4), where n = 4, line 3 calls f(2).',
      '4: f(4) was called earlier, but must wait for its sub-call before it prints that. Line 4 of f(2) prints “2”.',
      '3: That is what f(2) returned, and a result is not passed up by itself. In f(3), where n = 3, sum = 4, line 5 returns 7.',
      'None: the whole run ends: A return, even in the base case, ends only f(0). It goes back to its caller, f(2), which made the call on line 3.',
    ]),
  );
});

test('a program without recursion has no Predict', async () => {
  const run = await js('function f(n) { return n }\nconsole.log(f(1))');
  expect(readView(run, { predict: '1' }).round).toBeUndefined();
});

test('any typed answers come back from a link, and answers out of turn are refused', async () => {
  const run = await js(F, 'f(4)');
  const text = fc.string({ unit: fc.constantFrom(...'|%25C7,&#+= "원') });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 4 }), (typed) => {
      const view = { ...USUAL_VIEW, round: { seed: 3, chosen: [], typed } };
      expect(readView(run, readLink(writeLink(viewLink(view))))).toEqual(view);
    }),
  );
  for (const link of [
    { typed: '||||' },
    { typed: '1', answers: '1' },
    { typed: '|||', review: '1' },
  ])
    expect(() => readView(run, { predict: '1', ...link })).toThrow(
      expect.objectContaining({
        problem: expect.objectContaining({ key: Object.keys(link).at(-1) }),
      }),
    );
});

test('the run is held in the asked call until the exam is answered, and then at each question', async () => {
  const run = await js(F, 'f(4)');
  const stepFor = (step, typed) => reachable(run, { step, round: { seed: 1, chosen: [], typed } });
  for (const step of [1n, 40n]) {
    const frame = runningFrame(seek(run.trace, stepFor(step, ['a'])));
    expect([frame.call.args, frame.index]).toEqual([{ n: 4 }, 0]);
  }
  expect(stepFor(1000n, ['', '', '', ''])).toBe(run.subject.questions(1)[0].step - 1n);
});

test('what the program’s own test did and printed is hidden while a question is open', async () => {
  const code = `function f(n) { if (n) { process.stdout.write(n + ' '); f(n - 1); } }\nconsole.log('test');\nf(3);`;
  const run = await js(code, 'f(2)');
  const round = { seed: 1, chosen: [], typed: run.subject.exam().questions.map(() => '') };
  const step = reachable(run, { step: 1n, round });
  const { veil } = sceneOf({ run, view: { ...USUAL_VIEW, step, round } }, readerOf());
  expect(veiledRoot(run.trace, veil)).toMatchObject({ entered: step, call: { args: { n: 2 } } });
  function linesAt(step) {
    const position = seek(run.trace, step);
    const lines = veiledLines(run, veil, position, readerOf().moveWording);
    return Array.from({ length: Number(lines.countBy(position)) }, (_, at) =>
      lines.textOf(BigInt(at + 1), () => position),
    );
  }
  expect([step, run.trace.root.totals.steps].map(linesAt)).toEqual([[], ['2 1 ']]);
});

test('a trace up to a step has the same stack there, and nothing after it', async () => {
  const { trace } = await js(F, 'f(4)');
  let calls = 0n;
  for (let step = 1n; step <= trace.root.totals.steps; step++) {
    const [whole, cut] = [seek(trace, step), traceUpTo(trace, step)];
    const { kind } = latestStep(runningFrame(whole));
    if (kind === 'call') calls++;
    expect(cut.root.totals).toMatchObject({ steps: step, calls, outputs: whole.outputs });
    const { frames } = seek(cut, step);
    expect(frames.map(({ entered }) => entered)).toEqual(
      whole.frames.map(({ entered }) => entered),
    );
    const open = kind === 'return' ? frames.slice(0, -1) : frames;
    expect(open.filter(({ call }) => call.result !== undefined)).toEqual([]);
  }
});

test.each([
  ['merge-sort.js', ({ ladder }) => ladder.rungs(0).some(({ state }) => state === 'future')],
  ['search-tree.js', ({ nodes }) => nodes.some(({ isFuture }) => isFuture)],
  ['fibonacci-memo.js', ({ strip }) => strip.capacity > strip.length],
])(
  'the picture of %s outlines nothing to come while a question is open',
  async (name, foresees) => {
    const run = await example(name);
    const figureIn = (round) =>
      exhibitOf(
        sceneOf({ run, view: { ...USUAL_VIEW, step: run.subject.exam().step, round } }, readerOf()),
      ).figure;
    expect([undefined, { seed: 1, chosen: [] }].map((round) => foresees(figureIn(round)))).toEqual([
      true,
      false,
    ]);
  },
);
