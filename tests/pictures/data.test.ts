import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dataOf } from '../../src/analysis/data/choice';
import { recursionOf } from '../../src/analysis/recursion';
import { openSavedTrace } from '../../src/formats/open';
import { saveTrace } from '../../src/formats/trace';
import { composeExhibit } from '../../src/subjects/pictures/data';
import { movesAt } from '../../src/subjects/pictures/data/moves';
import { readView, viewLink } from '../../src/subjects/view-link';
import { viewsOf } from '../../src/subjects/view-state';
import { exported } from '../formats/samples';
import { refusalOf, runOf } from '../support/runs';
import { traced } from '../support/traced';
import { example, exhibitAt, stepsOf } from './support';

const js = (code) => traced('javascript', code);
const figuresOf = (run, view?) => stepsOf(run).map((step) => exhibitAt(run, step, view).figure);
const marksAt = (run, step, view?) =>
  composeExhibit(exhibitAt(run, step, view), { width: 640, height: 260 }, 1.7).layers.flatMap(
    ({ marks }) => marks,
  );
const textsAt = (run, step, view?) => marksAt(run, step, view).flatMap(({ text }) => text ?? []);
const lastOf = (run) => stepsOf(run).length;

test.for([
  ['merge-sort', 'ladder'],
  ['quicksort', 'cells'],
  ['maximum', 'ladder'],
  ['binary-search', 'cells'],
  ['flood-fill', 'grid'],
  ['queens', 'grid'],
  ['search-tree', 'linked'],
  ['reverse-list', 'linked'],
])('the example %s opens on a picture, as %s', async ([name, form]) => {
  for (const ending of ['py', 'js']) {
    const run = await example(`${name}.${ending}`);
    expect(exhibitAt(run, 1).form).toBe(form);
    expect(marksAt(run, 1).length).toBeGreaterThan(5);
    const reopened = openSavedTrace(saveTrace(run.trace));
    for (const step of stepsOf(run))
      expect(exhibitAt(reopened, step).description).toBe(exhibitAt(run, step).description);
  }
});

describe('an array', () => {
  test('that does not exist yet says so', async () => {
    const run = await example('quicksort.py');
    expect(exhibitAt(run, 1).caption).toBe('a · as the recursion will get it');
    expect(exhibitAt(run, lastOf(run)).caption).toBe('numbers');
  });

  test.for(['quicksort.py', 'quicksort.js'])(
    'in %s shows a swap, and its two items travel',
    async (file) => {
      const run = await example(file);
      const step = stepsOf(run).find((step) => movesAt(run.trace, step).length > 0);
      const { figure, description } = exhibitAt(run, step);
      const at = (index) => `${figure.strip.owner}:${index}`;
      expect(movesAt(run.trace, step)).toEqual([
        { from: at(1), to: at(0), text: '17' },
        { from: at(0), to: at(1), text: '52' },
      ]);
      expect(description).toMatch(
        /^a: 17, 52, 85, .* The call works on: 0..7. .*i = 0.*Written: a\[0\] = 17, a\[1\] = 52/,
      );
    },
  );

  test('has no item travel that was only an operand', async () => {
    const run = await js(
      'const a = [5, 1, 0];\nfunction f(n) { if (n) f(n - 1); else a[2] = a[0] * a[1]; }\nf(1);',
    );
    expect(stepsOf(run).flatMap((step) => movesAt(run.trace, step))).toEqual([]);
  });

  test('marks the items that were read, as a proxy sees them', async () => {
    const program = (array) => `const a = ${array};
      function f(i) {
        if (i >= 6) return 0;
        const sum = a[i] > 4 && a[a[i] % 6] > 2 ? a[5 - i] : 0;
        return f(i + 1) + sum;
      }
      f(0);`;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }), async (items) => {
        const turns = [];
        const get = (target, key) => (turns.at(-1).add(Number(key)), target[key]);
        const spied = program('spy').replace('const sum', 'turns.push(new Set()); const sum');
        new Function('spy', 'turns', spied)(new Proxy(items, { get }), turns);
        const figures = figuresOf(await js(program(JSON.stringify(items))));
        expect(figures.map(({ strip }) => strip.read).filter(({ size }) => size > 0)).toEqual(
          turns,
        );
      }),
      { numRuns: 12 },
    );
  });

  test('gives a read after a call, which makes no step, to no other line', async () => {
    for (const [language, code] of [
      [
        'python',
        'a = [1, 2]\ndef f(n):\n  if n and f(n - 1) == a[1]:\n    pass\n  x = n\n  return a[0]\nf(1)',
      ],
      [
        'javascript',
        'const a = [1, 2];\nfunction f(n) {\n  if (n && f(n - 1) === a[1]) {}\n  const x = n;\n  return a[0];\n}\nf(1);',
      ],
    ]) {
      const figures = figuresOf(await traced(language, code));
      expect(figures.flatMap(({ strip }) => [...strip.read])).toEqual([0, 0]);
    }
  });

  test('counts a negative index of Python from the end', async () => {
    const run = await traced(
      'python',
      'a = [1, 2, 3]\ndef f(n):\n  x = a[-1]\n  if n: f(n - 1)\nf(1)',
    );
    expect(figuresOf(run).flatMap(({ strip }) => [...strip.read])).toEqual([2, 2]);
  });

  test('lights no slice that could have come from two places', async () => {
    const run = await js(`const f = (s) => s.length > 1 && f(s.slice(1));\nf('baaa');`);
    const lit = recursionOf(run.trace).calls.map(
      ({ entered }) => exhibitAt(run, entered).figure.strip.lit,
    );
    expect(lit).toEqual([[0, 3], [1, 3], undefined, undefined]);
  });

  test('has a ladder that splits downward and combines upward', async () => {
    const run = await example('merge-sort.py');
    const rowsAt = (step) => {
      const rows = [[], [], [], []];
      for (const { row, state, texts } of exhibitAt(run, step).figure.ladder.rungs(0))
        rows[row].push(state === 'future' ? '?' : texts().join(' '));
      return rows.map((row) => row.join(' | '));
    };
    expect(rowsAt(recursionOf(run.trace).calls[8].entered)).toEqual([
      '38 27 43 3 9 82 10 15',
      '3 27 38 43 | 9 82 10 15',
      '27 38 | 3 43 | ? | ?',
      '38 | 27 | 43 | 3 | ? | ? | ? | ?',
    ]);
    expect(rowsAt(lastOf(run))[0]).toBe('3 9 10 15 27 38 43 82');
  });

  test('of 10,000 numbers is a few marks, with the cells at work in sight', async () => {
    const run = await js(`const a = [...Array(10000).keys()];
      function find(x, lo, hi) {
        const mid = (lo + hi) >> 1;
        return a[mid] === x ? mid : a[mid] < x ? find(x, mid + 1, hi) : find(x, lo, mid - 1);
      }
      find(7777, 0, 9999);`);
    const step = recursionOf(run.trace).calls.at(-1).entered + 2;
    expect(exhibitAt(run, step).form).toBe('bars');
    expect(marksAt(run, step).length).toBeLessThan(80);
    expect(textsAt(run, step)).toContain('7777');
  });
});

test.for([
  [
    'calls that overlap',
    'const f = (n) => (n ? Math.max(a[n - 1] + f(n - 1), f(n - 1)) : 0);\nf(4);',
    'cells',
  ],
  [
    'calls that write after their halves',
    `function f(low, high) {
      if (low === high) return;
      f(low, (low + high) >> 1);
      f(((low + high) >> 1) + 1, high);
      [a[low], a[high]] = [a[high], a[low]];
    }
    f(0, 3);`,
    'ladder',
  ],
])('%s: the form that fits', async ([, code, form]) => {
  expect(exhibitAt(await js(`const a = [4, 3, 2, 1];\n${code}`), 5).form).toBe(form);
});

describe('a grid', () => {
  test('has the waiting frames as a trail', async () => {
    const run = await example('flood-fill.py');
    const { trail, current } = exhibitAt(run, recursionOf(run.trace).calls[3].entered).figure;
    expect({ trail, current }).toEqual({
      trail: [
        [1, 1],
        [1, 2],
        [1, 3],
      ],
      current: [1, 4],
    });
  });

  test('shows each queen that is taken away', async () => {
    const undone = figuresOf(await example('queens.js')).flatMap((figure) => figure.undone);
    expect(undone.map(({ place, text }) => `${text}${place}`)).toEqual([
      'Q1,2',
      'Q2,1',
      'Q1,3',
      'Q0,0',
    ]);
  });

  test('outlines the quadrant that a call works on', async () => {
    const run = await js(`const g = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 1, 2, 3], [4, 5, 6, 7]];
      function sum(r, c, n) {
        if (n === 1) return g[r][c];
        const h = n / 2;
        return sum(r, c, h) + sum(r, c + h, h) + sum(r + h, c, h) + sum(r + h, c + h, h);
      }
      sum(0, 0, 4);`);
    const { entered } = recursionOf(run.trace).calls[6];
    expect(exhibitAt(run, entered).figure.region).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });
});

test('a memo counts the calls that it answered', async () => {
  const run = await traced(
    'python',
    'memo, hits = {}, 0\ndef f(n):\n  global hits\n  if n in memo:\n    hits += 1\n    return memo[n]\n  memo[n] = n if n < 2 else f(n - 1) + f(n - 2)\n  return memo[n]\nf(9)\nprint(hits)',
  );
  expect(run.subject.output.textOf(1n, () => ({ step: BigInt(lastOf(run)) }))).toBe('7');
  expect(exhibitAt(run, lastOf(run)).caption).toBe('memo · 7 hits so far');
});

test.for([
  [
    'is filled but never asked',
    'const m = {};\nfunction f(n) { m[n] = n < 2 ? n : f(n - 1) + f(n - 2); return m[n]; }',
    'm · 0 hits so far',
  ],
  [
    'holds running sums',
    'const m = [1, 2, 3, 4, 5, 6];\nfunction f(n) { if (n) m[n] += f(n - 1); return m[n]; }',
    'm',
  ],
])('a table that %s has no hits', async ([, code, caption]) => {
  const run = await js(`${code}\nf(5);`);
  expect(exhibitAt(run, lastOf(run)).caption).toBe(caption);
});

test('a name that is bound anew is drawn with what it now holds', async () => {
  const run = await js(
    'let a = [1, 2];\nfunction f(i) {\n  if (i > 1) return;\n  a = a.with(i, a[i] * 10);\n  f(i + 1);\n}\nf(0);',
  );
  expect(exhibitAt(run, lastOf(run)).description).toBe('a: 10, 20');
});

test('a heap’s range ends where the heap does', async () => {
  const run = await js(`const a = [9, 5, 8, 1, 3, 7];
    function sift(n, i) {
      const c = 2 * i + 2 < n && a[2 * i + 2] > a[2 * i + 1] ? 2 * i + 2 : 2 * i + 1;
      if (c >= n || a[c] <= a[i]) return;
      [a[i], a[c]] = [a[c], a[i]];
      sift(n, c);
    }
    sift(6, 2);
    for (let n = 5; n > 0; n--) { [a[0], a[n]] = [a[n], a[0]]; sift(n, 0); }`);
  for (const { call, entered } of recursionOf(run.trace).calls)
    expect(exhibitAt(run, entered).figure.strip.lit).toEqual([call.args.i, call.args.n - 1]);
});

test('a graph has its weights, and may have pairs for vertices', async () => {
  const walk = 'def go(v):\n  for w in g[v]: go(W)\ngo(next(iter(g)))';
  const edgesOf = async (graph, next) => {
    const run = await traced('python', `g = ${graph}\n${walk.replace('W', next)}`);
    return exhibitAt(run, lastOf(run)).figure.nodes.flatMap(({ key, edges }) =>
      edges.map(({ to, text }) => [key, to, text]),
    );
  };
  expect(await edgesOf("{'a': [('b', 7)], 'b': []}", 'w[0]')).toEqual([['a', 'b', '7']]);
  expect(await edgesOf('{(0, 0): [(0, 1)], (0, 1): []}', 'w')).toEqual([['0,0', '0,1', undefined]]);
});

describe('linked nodes', () => {
  test('start a doubly linked list where the recursion does, and name the links back', async () => {
    const run = await js(`let head = null;
      for (const n of [3, 2, 1]) { head = { n, prev: null, next: head }; if (head.next) head.next.prev = head; }
      const count = (p) => (p ? 1 + count(p.next) : 0);
      count(head);`);
    const { kind, nodes, linesOf, note } = exhibitAt(run, lastOf(run)).figure;
    expect(note).toBe('→ next');
    expect([kind, ...nodes.flatMap(({ key }) => linesOf(key))]).toEqual(['chain', '1', '2', '3']);
    expect(nodes[1].edges.map(({ text }) => text)).toEqual(['prev', undefined]);
  });

  test('grow away from the first node, though each is made with its link back', async () => {
    const run = await js(`function add(node, key, up) {
        if (!node) return { key, up, small: null, large: null };
        if (key < node.key) node.small = add(node.small, key, node);
        else node.large = add(node.large, key, node);
        return node;
      }
      const root = [5, 3, 7, 4].reduce((tree, key) => add(tree, key, null), null);`);
    const { nodes, layout, linesOf, note } = exhibitAt(run, lastOf(run)).figure;
    const levels = nodes.map(({ key }) => [linesOf(key)[0], layout.places.get(key).y]);
    expect(Object.fromEntries(levels)).toEqual({ 5: 0, 3: 1, 7: 1, 4: 2 });
    expect(note).toBe('↙ small   ↘ large   ↑ up');
  });

  test('lead with their key', async () => {
    const run = await js(`const add = (t, key) => {
        if (!t) return { colour: 0, key, small: null, large: null };
        if (key > t.key) t.large = add(t.large, key);
        else t.small = add(t.small, key);
        return t;
      };
      const root = [50, 30, 70, 40].reduce((tree, key) => add(tree, key), null);`);
    const { nodes, linesOf, note } = exhibitAt(run, lastOf(run)).figure;
    expect(nodes.flatMap(({ key }) => linesOf(key))).toEqual([
      '50 (0)',
      '30 (0)',
      '40 (0)',
      '70 (0)',
    ]);
    expect(note).toBe('↙ small   ↘ large');
  });

  test('are marked in each recursion, whatever it calls them', async () => {
    const run = await js(`const last = (node) => (node.next ? last(node.next) : node);
      const count = (p) => (p ? 1 + count(p.next) : 0);
      const head = { n: 1, next: { n: 2, next: { n: 3, next: null } } };
      count(head);
      last(head);`);
    for (const calls of recursionOf(run.trace).functions) {
      const { path, linesOf } = exhibitAt(run, calls[2].entered).figure;
      expect(path.flatMap(linesOf)).toEqual(['1', '2', '3']);
    }
  });

  test('stay a tree while it only leans, before its first rotation', async () => {
    const run = await js(`function add(node, key) {
        if (!node) return { key, small: null, large: null };
        node.large = add(node.large, key);
        const top = node.large;
        if (!top.large || node.small) return node;
        node.large = null;
        top.small = node;
        return top;
      }
      let root = null;
      for (const key of [1, 2, 3, 4]) root = add(root, key);`);
    expect(new Set(figuresOf(run).map(({ kind }) => kind))).toEqual(new Set(['tree']));
  });

  test.for(['search-tree.py', 'search-tree.js', 'reverse-list.py'])(
    'hold still in %s',
    async (file) => {
      expect(new Set(figuresOf(await example(file)).map(({ layout }) => layout)).size).toBe(1);
    },
  );

  test('put the smaller key left, in whatever order the fields were made', async () => {
    const run =
      await js(`class Node { constructor(key) { this.key = key; this.small = this.large = null; } }
      function add(node, key) {
        if (!node) return new Node(key);
        if (key < node.key) node.small = add(node.small, key);
        else node.large = add(node.large, key);
        return node;
      }
      const root = [50, 30, 70, 40, 20, 45].reduce((tree, key) => add(tree, key), null);`);
    const { nodes, layout, linesOf } = exhibitAt(run, lastOf(run)).figure;
    const xOf = (text) =>
      layout.places.get(nodes.find(({ key }) => linesOf(key)[0] === text).key).x;
    expect(['20', '30', '40', '45'].map(xOf)).toEqual(['20', '30', '40', '45'].map(xOf).sort());
    expect(xOf('30')).toBeLessThan(xOf('70'));
  });

  test('show each link that is made or cut', async () => {
    const run = await example('reverse-list.py');
    const changes = figuresOf(run)
      .slice(recursionOf(run.trace).calls[0].entered)
      .flatMap(({ nodes, linesOf }) =>
        nodes.flatMap(({ key, edges }) =>
          edges.flatMap(({ to, state }) =>
            state ? `${state} ${linesOf(key)}→${linesOf(to)}` : [],
          ),
        ),
      );
    expect(changes).toEqual(['made 4→3', 'cut 3→4', 'made 3→2', 'cut 2→3', 'made 2→1', 'cut 1→2']);
    expect(exhibitAt(run, lastOf(run)).figure.note).toBeUndefined();
  });

  test('are boxes where two hold the same one', async () => {
    const run = await js(`const leaf = { n: 1 }, top = { n: 3, a: { n: 2, a: leaf }, b: leaf };
      const sum = (t) => (t ? t.n + sum(t.a) + sum(t.b) : 0);
      sum(top);`);
    expect(exhibitAt(run, lastOf(run)).figure.kind).toBe('boxes');
  });
});

test('a turtle’s drawing grows, and a call lights its own strokes', async () => {
  const run = openSavedTrace(saveTrace((await example('koch.py')).trace));
  const second = recursionOf(run.trace).calls[0].callees[1];
  const told = (step) => exhibitAt(run, step).description;
  expect(told(1)).toBe('The turtle has drawn 0 of 64 lines');
  expect(told(second.entered + Number(second.call.totals.steps) - 1)).toBe(
    'The turtle has drawn 32 of 64 lines. The selected call has drawn 16',
  );
  const glow = marksAt(run, second.entered).find(({ roles }) => roles.includes('glow'));
  expect(glow.d.match(/M/g)).toHaveLength(16);
});

describe('the user’s choice', () => {
  test('of a variable follows it, and says when it has no value', async () => {
    const run = await example('merge-sort.js');
    const told = stepsOf(run).map((step) => exhibitAt(run, step, { pinned: 'out' }).description);
    expect(told[0]).toBe('out has no value at this step');
    expect(told).toContain('out: 27, 38');
  });

  test('of a form is kept only where it fits, and both go into the link', async () => {
    const run = await example('quicksort.js');
    expect(['bars', 'graph'].map((form) => exhibitAt(run, 9, { form }).form)).toEqual([
      'bars',
      'cells',
    ]);
    const link = { pin: 'numbers', form: 'bars' };
    expect(viewLink(readView(run, link))).toMatchObject(link);
  });
});

test('names make no difference', async () => {
  const run = await js(`const graph = [3, 1, 2], memo = [[0], [0]];
    const f = (left, right) => (left === 3 ? right : f(left + 1, right + graph[left]));
    f(0, 0);`);
  expect(dataOf(run.trace).main).toMatchObject({ name: 'graph', kind: 'array' });
});

test('a run with no picture of its own gets one when a variable is pinned', async () => {
  const run = await js(`function pascal(n) {
      if (n === 0) return [1];
      const above = pascal(n - 1);
      return [...above, 0].map((x, at) => x + (above[at - 1] ?? 0));
    }
    const row = pascal(3);`);
  expect([run.subject.drawable(), viewsOf(run, {}).includes('data')]).toEqual(['above', false]);
  expect(viewsOf(run, { pinned: 'row' })).toContain('data');
  expect(exhibitAt(run, lastOf(run), { pinned: 'row' }).description).toBe('row: 1, 3, 3, 1');
  expect(viewsOf(await example('factorial.js'), { pinned: 'n' })).not.toContain('data');
});

test('data and cost export with their text, and are refused where there are none', async () => {
  const run = await js(`const f = (xs) => xs.length && f(xs.slice(1));\nf(['<b>', '&&']);`);
  const picture = exported(run, 'svg', { view: 'data', step: '4', theme: 'dark' });
  expect(picture).toContain("<desc>xs: '&#60;b&#62;', '&#38;&#38;'");
  expect(picture).not.toContain('<b>');
  expect(exported(run, 'svg', { view: 'cost' })).toContain('>Total<');
  expect(exported(run, 'slides', { per: 'step' }).match(/<figure class="data"/g)).toHaveLength(
    lastOf(run),
  );
  expect(
    ['data', 'cost'].map((view) => refusalOf(() => exported(runOf(3), 'svg', { view })).code),
  ).toEqual(['view-needs-data', 'view-needs-recursion']);
});
