import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { exported, HOSTILE_PEGS, hostileRun, mixedProgram, planOf } from '../formats/samples';
import { naiveSteps } from '../support/oracles';
import { refusalOf, runOf } from '../support/runs';
import { requireProgram } from './programs';
import { Workspace } from './workspace';

/** Runs, each with the lines of its labels, node by node in pre-order. */
const TREES = [
  { name: 'zero disks', run: runOf(0), labels: [['hanoi(0, A, C, B)']] },
  ...HOSTILE_PEGS.map(([a, b, c]) => ({
    name: `pegs ${a} ${b} ${c}`,
    run: hostileRun([a, b, c]),
    labels: [
      [`hanoi(2, ${a}, ${c}, ${b})`, `${a} → ${c}`],
      [`hanoi(1, ${a}, ${b}, ${c})`, `${a} → ${b}`],
      [`hanoi(1, ${b}, ${c}, ${a})`, `${b} → ${c}`],
    ],
  })),
  {
    name: 'a program',
    run: mixedProgram(),
    labels: [
      ['<main>'],
      ['echo(</script>, a"b\\c)', '= %_$#\\n2'],
      ['fail()', '! ValueError: no'],
      ['spin()'],
    ],
  },
];

const noBase = runOf(3, { variant: 'no-base' });

/** The export with as many levels as its refusal offers. */
function largest(run, format) {
  const { levels } = refusalOf(() => planOf(run, format));
  return exported(run, format, { levels: String(levels) });
}

async function newPage(context) {
  const browser = await chromium.launch(launchOptions());
  context.onTestFinished(() => browser.close());
  return browser.newPage({ offline: true });
}

describe('Graphviz', () => {
  async function layOut(context, text) {
    const dot = requireProgram(context, 'dot');
    const { status, stdout, stderr } = await new Workspace(context).run([dot, '-Tjson'], text);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  test.for(TREES)('draws $name', async ({ run, labels }, context) => {
    const { objects, edges = [] } = await layOut(context, exported(run, 'dot'));
    const drawn = objects.map((node) => node._ldraw_.flatMap(({ text }) => text ?? []));
    expect(drawn).toEqual(labels);
    expect(edges.map(({ tail, head }) => [tail, head])).toEqual(
      labels.slice(1).map((_, index) => [0, index + 1]),
    );
  });

  test('keeps the calls in order from left to right', async (context) => {
    const { objects } = await layOut(context, exported(runOf(4), 'dot'));
    const leaves = objects.filter(({ label }) => label.startsWith('hanoi(1'));
    const places = leaves.map(({ pos }) => parseFloat(pos));
    expect(places).toHaveLength(8);
    expect(places).toEqual(places.toSorted((one, other) => one - other));
  });
});

describe('pdflatex', () => {
  async function compile(context, text) {
    const pdflatex = requireProgram(context, 'pdflatex');
    const workspace = new Workspace(context);
    // Once the page is shipped, the log lists every character on it.
    const logged = '\\showoutput\\showboxdepth=999\\tracingonline=0\\begin{document}';
    workspace.write('tree.tex', text.replace('\\begin{document}', logged));
    const { status, stdout } = await workspace.run([pdflatex, '-halt-on-error', 'tree.tex']);
    expect(status, stdout.slice(-1000)).toBe(0);
    const log = readFileSync(workspace.pathOf('tree.log'), 'latin1');
    expect(log).not.toContain('Missing character');
    return [...log.replaceAll('\n', '').matchAll(/\\T1\/cmtt\/m\/n\/10 (.)/g)]
      .map(([, c]) => c)
      .join('');
  }

  test.for(TREES)('sets $name', async ({ run, labels }, context) => {
    const set = await compile(context, exported(run, 'latex'));
    for (const line of labels.flat()) {
      // Spaces are glue, and the arrow and the straight quotes come from other fonts.
      expect(set).toContain(line.replace('왼쪽', '<U+C67C><U+CABD>').replace(/[ →'`]/g, ''));
    }
  });

  test.for([
    ['widest', runOf(9), 'hanoi(2,'],
    ['deepest', noBase, 'hanoi(-40,'],
  ])('sets the %s tree that is allowed', async ([, run, deepLabel], context) => {
    expect(await compile(context, largest(run, 'latex'))).toContain(deepLabel);
  });
});

test('Mermaid draws every label as text, and takes 8 disks', async (context) => {
  const page = await newPage(context);
  await page.addScriptTag({ path: 'node_modules/mermaid/dist/mermaid.min.js' });
  for (const { run, labels } of TREES) {
    const text = exported(run, 'mermaid');
    await page.evaluate(async (text) => {
      document.body.innerHTML = (await window.mermaid.render('tree', text)).svg;
    }, text);
    // Mermaid wraps long lines at their spaces.
    const unspaced = (label) => label.replaceAll(' ', '');
    expect((await page.locator('.node').allTextContents()).map(unspaced)).toEqual(
      labels.map((lines) => unspaced(lines.join(''))),
    );
  }
  for (const run of [runOf(64), noBase]) {
    const parsed = await page.evaluate(
      (text) => window.mermaid.parse(text),
      largest(run, 'mermaid'),
    );
    expect(parsed.diagramType).toMatch(/^flowchart/);
  }
});

describe('speedscope', () => {
  /** Imports a file, and reads the stack at each call from the file that speedscope then saves. */
  async function stacksIn(context, text) {
    const page = await newPage(context);
    await page.goto(pathToFileURL(resolve('node_modules/speedscope/dist/release/index.html')).href);
    const file = {
      name: 'run.perfetto.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    };
    await page.locator('input[type=file]').setInputFiles(file);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Export').click(),
    ]);
    const { shared, profiles } = JSON.parse(readFileSync(await download.path(), 'utf8'));
    const stack = [];
    return profiles[0].events.flatMap(({ type, frame }) => {
      if (type === 'O') stack.push(shared.frames[frame].name);
      else stack.pop();
      return type === 'O' && stack.at(-1).startsWith('hanoi(') ? [[...stack]] : [];
    });
  }

  const expectedStacks = (steps) =>
    steps
      .filter(({ kind, stack }) => kind === 'call' && stack.length <= 511)
      .map(({ stack }) => stack.map((args) => `hanoi(${Object.values(args).join(', ')})`));

  test('rebuilds every stack', async (context) => {
    const [from, aux, to] = HOSTILE_PEGS[0];
    const text = exported(runOf(4, { pegs: HOSTILE_PEGS[0].join() }), 'perfetto');
    expect(await stacksIn(context, text)).toEqual(
      expectedStacks(naiveSteps('classic', 4, [from, to, aux])),
    );
  });

  test('rebuilds a run that was cut', async (context) => {
    expect(await stacksIn(context, largest(noBase, 'perfetto'))).toEqual(
      expectedStacks(naiveSteps('no-base', 3)),
    );
  });
});
