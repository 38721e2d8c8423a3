import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { marksOf } from '../../src/app/code/annotations';
import { wholeTree } from '../../src/drawing/fitting';
import { branchesOf } from '../../src/drawing/outline';
import { nodeState } from '../../src/drawing/tree-marks';
import { outcomeAt } from '../../src/subjects/program/outcome';
import { narrate } from '../../src/subjects/scene';
import { printedBy } from '../../src/trace/printed';
import { rootFrame, runningFrame, seek } from '../../src/trace/position';
import { en } from '../../src/wording/en';
import { traced } from '../support/traced';
import { example, exhibitAt, sceneAt, stepsOf } from './support';

const js = (code) => traced('javascript', code);
const sentencesOf = (run) => stepsOf(run).map((step) => narrate(sceneAt(run, step)));

function nodesOf({ subject, trace }, width = 2000, opened = []) {
  const branches = branchesOf(subject.isHelper, opened);
  return wholeTree(subject, rootFrame(trace), width, () => true, en, undefined, branches).nodes;
}
const labelsOf = (...args) => nodesOf(...args).map(({ text }) => text);

describe('the tree', () => {
  test('holds merge sort’s 15 calls in 520 px, with no node for the top level', async () => {
    const run = await example('merge-sort.py');
    const labels = labelsOf(run, 520);
    expect(labels).toHaveLength(15);
    expect(labels.slice(0, 4)).toEqual([
      'merge_sort([38,27,43,3,9,82,10,15])',
      '[38,27,43,3]',
      '[38,27]',
      '[38]',
    ]);
    expect(nodesOf(run)[0].y).toBe(0);
  });

  test('opens the helpers of one call, or of all', async () => {
    const run = await example('merge-sort.js');
    const merges = (opened) => labelsOf(run, 9000, opened).filter((text) => /^merge/.test(text));
    expect(merges([])).toEqual([]);
    expect(merges([nodesOf(run)[2].frame.entered])).toEqual(['merge([38], [27])']);
    expect(merges([1n])).toHaveLength(7);
  });

  test.for([
    ['quicksort.py', ['quicksort(0..7)', 'quicksort(0..2)']],
    ['binary-search.js', ['search(0..11)', 'search(6..11)']],
    ['queens.py', ['place(row=0)', 'place(row=1)']],
    ['fast-power.py', ['power(n=10)', 'power(n=5)']],
    ['fibonacci-memo.py', ['fib(5)', 'fib(4)']],
  ])('of %s drops what never changes', async ([file, labels]) => {
    expect(labelsOf(await example(file)).slice(0, 2)).toEqual(labels);
  });

  test('keeps the arguments in their order', async () => {
    const run = await js(`const a = [1, 2];
      const f = (v, l, r) => (l === r ? a[l] : f(2 * v, l, l) + f(2 * v + 1, r, r));
      f(1, 0, 1);`);
    expect(labelsOf(run)[1]).toBe('f(v=2, 0..0)');
  });

  test('never cuts a name', async () => {
    const [even, odd] = ['isThisQuiteLongNumberEvenOrIsItNotEvenAtAllAfterAll', 'odd'];
    const run = await js(
      `const ${even} = (n) => !n || ${odd}(n - 1), ${odd} = (n) => n && ${even}(n - 1);\n${even}(4);`,
    );
    for (const { frame } of nodesOf(run)) {
      for (const short of [false, true])
        expect(run.subject.label(frame.call, short).text).toBe(
          `${frame.call.name}(${frame.call.args.n})`,
        );
    }
  });

  test('shows what a call printed, on the side of when, and not before it has', async () => {
    const run = await js(`const say = (text) => console.log(text);
      function f(n) {
        say('in' + n);
        if (!n) return 0;
        f(n - 1);
        console.log('mid' + n);
        f(0);
        console.log('out' + n);
      }
      f(1);`);
    const [top, leaf] = nodesOf(run);
    const shown = (node) => [
      ...new Set(
        stepsOf(run).map((step) => {
          const { beforeText, tagText, afterText } = nodeState(node, {
            position: seek(run.trace, BigInt(step)),
          });
          return [beforeText, tagText, afterText].join('|');
        }),
      ),
    ];
    expect(shown(top)).toEqual(['||', '“in1”||', '“in1”|“mid1”|', '“in1”|“mid1”|“out1”']);
    expect(shown(leaf)).toEqual(['||', '|“in0”|', '|“in0” = 0|']);
  });
});

test('beside a line stand the results that its calls have given so far', async () => {
  const run = await example('fibonacci.js');
  const results = stepsOf(run).map((step) =>
    String(marksOf(sceneAt(run, step, { frame: 2 })).results),
  );
  expect([...new Set(results)]).toEqual(['', 'fib(4) → 3', 'fib(4) → 3,fib(3) → 2', 'fib(5) → 5']);
});

describe('the sentence', () => {
  test('tells a test, a store, and to whom a value goes', async () => {
    expect(sentencesOf(await example('quicksort.py'))).toEqual(
      expect.arrayContaining([
        'With a[0] = 52, a[7] = 40, the test “a[j] < a[high]” is false. Line 10 is next.',
        'On line 12, a[0] becomes 17, a[1] becomes 52.',
        'quicksort(0..2) returns to quicksort(0..7), which resumes at line 4.',
      ]),
    );
    expect(sentencesOf(await example('fibonacci.js'))).toContain(
      'fib(2) returns 1 to fib(3), which resumes at line 5.',
    );
  });

  // Each test prints its own outcome, in a line of its own that the program's text does not show.
  const LAYOUTS = {
    javascript: [
      'if (T) {\n x++;\n}',
      'if (T) {\n x++;\n} else if (T) {\n x--;\n} else {\n x = 0;\n}',
      'if (T) return 1;',
      'if (T) return;',
      'if (T) x++;',
      'if (T) { x++; } else { x--; }',
      'if (T) {\n x++; } else x--;',
      'if (T)\n return 2;',
      'while (T) {\n x++;\n}',
      'for (const y of [1, 2]) if (T) {\n x++;\n}',
      'for (const y of [1, 2]) {\n if (T) {\n continue;\n}\n}',
      'if (T) {\n}',
    ],
    python: [
      'if T:\n  x += 1',
      'if T:\n  x += 1\nelif T:\n  pass\nelse:\n  x = 0',
      'if T: return 1',
      'if T: return',
      'if T: x += 1',
      'while T:\n  x += 1',
      'while T:\n  break\nelse:\n  x += 1',
      'for y in (1, 2):\n  if T:\n    continue',
    ],
  };
  const PROGRAMS = {
    javascript: (body, bits) =>
      `const bits = ${bits};\nfunction f(x) {\n${body.replaceAll('T', '(console.log(+!!bits[0]), bits.shift())')}\n}\nf(0);`,
    python: (body, bits) =>
      `bits = iter(${bits} + [0] * 99)\ndef f(x):\n${body.replaceAll('T', '(print(b := next(bits)) or b)').replace(/^/gm, '  ')}\nf(0)`,
  };

  test.for(['javascript', 'python'])('never tells a wrong outcome in %s', async (language) => {
    const parts = fc.array(fc.constantFrom(...LAYOUTS[language]), { minLength: 1, maxLength: 4 });
    let told = 0;
    await fc.assert(
      fc.asyncProperty(parts, fc.array(fc.nat(1)), async (parts, bits) => {
        const run = await traced(
          language,
          PROGRAMS[language](parts.join('\n'), JSON.stringify(bits)),
        );
        const printed = printedBy(run.trace);
        for (const step of stepsOf(run)) {
          const position = seek(run.trace, BigInt(step));
          const outcome = outcomeAt(run.trace, runningFrame(position), step);
          if (!outcome) continue;
          told++;
          expect(String(+outcome.holds)).toBe(printed.text[printed.lengthBy(position) - 2]);
        }
      }),
      { numRuns: 30 },
    );
    expect(told).toBeGreaterThan(10);
  });
});

test('a character that a test read keeps its quotes', async () => {
  const run = await traced('python', 'a = "gb"\nif a[1] == "x":\n    a = ""\nb = 1');
  expect(sentencesOf(run)).toContain(
    'With a[1] = \'b\', the test “a[1] == "x"” is false. Line 4 is next.',
  );
});

test('no character is told of a string that languages count differently', async () => {
  const run = await traced('python', 'a = "🗼bc"\nif a[2] == "c":\n    a = ""');
  expect(sentencesOf(run)).toContain('The test “a[2] == "c"” is true. Line 3 is next.');
});

test('an array goes by a parameter’s name only while that function runs', async () => {
  const run = await js(`const sum = (rest) => (rest.length ? rest[0] + sum(rest.slice(1)) : 0);
    function main() {
      const marks = [4, 5, 6];
      sum(marks);
    }
    main();`);
  const captions = stepsOf(run).map((step) => exhibitAt(run, step).caption);
  expect(captions.filter((caption, at) => caption !== captions[at - 1])).toEqual([
    'rest · as the recursion will get it',
    'marks',
    'rest · of the outermost call',
    'marks',
    'rest · a parameter of sum',
  ]);
});
