import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test, type App } from './app';

/*
 * What release 0.1.0 shows for links, saved traces and stored data. They live on in course pages
 * and browsers, so the fixtures never change. When the page does, change how it is read, here.
 */

const fixture = (name: string) => readFileSync(`tests/fixtures/released/${name}`, 'utf8');
const recorded = (name: string) => JSON.parse(fixture(`browser/${name}.json`));

test.describe.configure({ mode: 'parallel' });

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
const texts = async (all: Locator) => (await all.allTextContents()).map(tidy);
const labels = (all: Locator) => all.evaluateAll((found) => found.map((one) => one.ariaLabel));
const matchIn = async (all: Locator, pattern: RegExp) =>
  (await texts(all)).join(' ').match(pattern)?.[0] ?? null;
const editorText = async (app: App, name: string) =>
  (await app.page.getByRole('textbox', { name }).locator('.cm-line').allTextContents()).join('\n');
const stepping = (app: App) => app.page.getByRole('group', { name: 'Stepping' });
const answers = (app: App) => app.region('Question').locator('button[aria-keyshortcuts]');

/** Each fact that a fixture can state, and how to read it off the page. */
const FACTS = {
  step: (app) => matchIn(stepping(app), /step [\d,]+ of [\d,]*\d/),
  towers: (app) => labels(app.region('Towers').getByRole('img', { name: /^Peg / })),
  stack: async (app) =>
    (await texts(app.frames())).map((frame) => frame.match(/\w+\(.*?\)|<\w+>/)?.[0] ?? frame),
  output: (app) => texts(app.lines()),
  // A program's top level is in the stack, and has no node.
  calls: async (app) =>
    (await app.nodes().count()) + (await app.frames().filter({ hasText: '<main>' }).count()),
  // Without the values and notes that the editor draws into the line.
  line: (app) =>
    app.currentLine().evaluate((shown) => {
      const line = shown.cloneNode(true) as Element;
      for (const note of line.querySelectorAll('[contenteditable=false]')) note.remove();
      return line.textContent.trim();
    }),
  views: async (app) => (await labels(app.page.getByRole('region'))).sort(),
  findings: async (app) =>
    (await texts(app.region('Diagnosis'))).join().match(/First [a-z ]+\. Move \d+/g) ?? [],
  reading: (app) => matchIn(app.region('Diagnosis'), /Read as \d+ disks from \w to \w/),
  language: (app) => app.page.locator('html').getAttribute('lang'),
  /** In any language. */
  printed: (app) => texts(app.page.getByRole('listbox').getByRole('option')),
  header: (app) => app.page.getByRole('banner').isVisible(),
  whatIf: (app) => app.field('Base case').isVisible(),
  largeType: (app) =>
    app.currentLine().evaluate((line) => parseFloat(getComputedStyle(line).fontSize) > 17),
  scene: async (app) => (await texts(app.region('Lesson').getByRole('heading'))).join(),
  played: (app) => matchIn(app.region('Towers'), /\d+ moves? made/),
  question: (app) => matchIn(app.region('Question'), /Question \d+ of \d+/),
  asks: async (app) =>
    (await texts(app.region('Question').getByRole('status'))).join().replace(/^.*? of \d+ /, ''),
  // Without the number of the key that chooses each.
  answers: async (app) => (await texts(answers(app))).map((text) => text.replace(/^\d /, '')),
  score: (app) => matchIn(app.alert(), /\d+ of \d+ right/),
  program: async (app) => ({
    language: await app.field('Language').inputValue(),
    code: await editorText(app, 'Your program'),
    input: await app.field('Standard input').inputValue(),
  }),
} satisfies Record<string, (app: App) => Promise<unknown>>;

type Facts = Partial<Record<keyof typeof FACTS, unknown>>;

async function expectFacts(app: App, facts: Facts) {
  const read = async () => {
    const seen: Facts = {};
    for (const name of Object.keys(facts)) seen[name] = await FACTS[name](app);
    return seen;
  };
  await expect.poll(read, { intervals: [20, 50, 100] }).toEqual(facts);
}

/** Unlike `app.open`, this needs no header, and loads the page afresh every time. */
async function follow(app: App, link: string) {
  await app.page.goto('about:blank');
  await app.page.goto(`./${link}`);
  await expect(app.page.getByRole('region').first()).toBeVisible();
}

test.describe('links', () => {
  const links: Record<string, { link: string; keys?: string[]; shows: Facts }> = recorded('links');

  for (const [title, { link, keys = [], shows }] of Object.entries(links)) {
    test(title, async ({ app }) => {
      await follow(app, link);
      await app.press(...keys);
      await expectFacts(app, shows);
    });
  }

  test('every scene of the lesson opens by its name, at its last beat', async ({ app }) => {
    // This scene now sorts eight numbers. Its beat is still the outermost call's return.
    const steps = { '#scene=merge-sort&beat=7': { step: 'step 188 of 190' } };
    for (const [link, shows] of Object.entries<Facts>(recorded('scenes'))) {
      await app.page.goto(`./${link}`);
      await expectFacts(app, { ...shows, ...steps[link] });
    }
  });

  test('a shared program comes with its language and input, and runs', async ({ app }) => {
    const { link, shows, output } = recorded('shared-program');
    await follow(app, link);
    await expectFacts(app, shows);
    await app.button('Run').click();
    await app.button('Go to the end').click();
    await expectFacts(app, { output });
  });
});

test('saved traces of every kind open, and run to their end', async ({ app }) => {
  await app.open();
  for (const [name, { opens, ends }] of Object.entries<Record<string, Facts>>(recorded('traces'))) {
    await app.drop(name, fixture(`traces/${name}`));
    await expectFacts(app, opens);
    await app.button('Go to the end').click();
    await expectFacts(app, ends);
  }
});

test.describe('Predict', () => {
  const quizzes: Record<string, { questions: Facts[]; end: Facts }> = recorded('predict');

  for (const [link, { questions, end }] of Object.entries(quizzes)) {
    test(`${link} asks the same questions, with the answers in the same order`, async ({ app }) => {
      await follow(app, link);
      for (const question of questions) {
        await app.press('End');
        await expectFacts(app, question);
        await app.press('1');
        await app.button('Go on').press('Enter');
      }
      await expectFacts(app, end);
    });
  }
});

/** Stores once, before the first load, so that a reload meets what the app has made of it. */
function useStored(name: string, value: object) {
  test.use({
    storageState: ({ baseURL }, use) => {
      const localStorage = [{ name, value: JSON.stringify(value) }];
      return use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, localStorage }] });
    },
  });
}

test.describe('impera.settings, version 1', () => {
  const { stored, shows, line } = recorded('settings');
  useStored('impera.settings', stored);

  test('every choice holds', async ({ app, page }) => {
    await follow(app, '#move=2');
    await expectFacts(app, shows);
    await expect(page.locator('html')).toHaveAttribute('data-theme', stored.theme);

    await follow(app, '#lang=en');
    await expectFacts(app, { line });
    await expect(app.nodes().last()).toHaveAccessibleName(/hanoi\(1, A, C, B\)/);
    // With letter keys on, G would open a dialog, which would then take the arrow.
    await app.press('g', 'ArrowRight');
    await app.expectStep(2);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await app.button('More stepping').click();
    await expect(app.field('Speed')).toHaveValue(String(stored.speed));
  });

  test('a link’s code and language hold for that visit only', async ({ app }) => {
    await follow(app, '#code=lisp&lang=en');
    await expect(app.currentLine()).toContainText('defun');
    await follow(app, '#move=2');
    await expectFacts(app, shows);
    await follow(app, '#lang=en');
    await expectFacts(app, { line });
  });
});

/** It is the older of the two in My programs. */
async function openReplacedDraft(app: App) {
  await app.button('My programs').click();
  await app.programs().last().click();
}

test.describe('impera.draft, version 1', () => {
  const stored = recorded('draft');
  useStored('impera.draft', stored);

  test('the program and the pasted list are in the editor, and outlast a reload', async ({
    app,
  }) => {
    for (let visit = 1; visit <= 2; visit++) {
      await follow(app, '#mode=code');
      await expectFacts(app, { program: stored.program });
      await app.button('Printed moves').click();
      await expect.poll(() => editorText(app, 'What your program printed')).toBe(stored.list);
    }
  });

  test('the draft that a link replaced can be reached, even on a later visit', async ({ app }) => {
    await follow(app, '#mode=code');
    await follow(app, '#mode=code');
    await openReplacedDraft(app);
    await expectFacts(app, { program: stored.replaced });
  });
});
