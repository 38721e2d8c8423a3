// What C, C++ and Java need of the page, whatever their engines do. `cpp.spec.ts` runs the real one.
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { Collector } from '../src/engines/collector';
import { planTrace } from '../src/formats/trace';
import { CPP } from '../tests/support/events';
import { expect, test, type App } from './app';

const command = (app: App) => app.page.getByRole('group', { name: 'Run it on your computer' });

function savedTrace(language: string, code: string, events: unknown[]) {
  const collector = new Collector({ kind: 'program', language, code, input: '' });
  collector.add(JSON.stringify([['notation', CPP], ['call', 1, '<main>', {}], ...events]));
  return [...planTrace(collector.finish({ reason: 'stopped' })).chunks()].join('');
}

test('pasted Java is repaired, and gets its command and its file', async ({ app, page }) => {
  await app.open('mode=code');
  await app.paste(
    'class Walk { static void go(int n) { System.out.println(“1 – 2” + (n – 1)); } }',
  );
  await expect(command(app)).toContainText('impera trace Walk.java --open');
  await app.button('Repair').click();
  await expect(app.field('Language')).toHaveValue('java');
  await expect(app.button('Run')).toBeHidden();
  await expect(app.field('Examples')).toBeDisabled();
  await app.enter('Call', 'Walk.go(3)');
  await expect(command(app)).toContainText('impera trace Walk.java --call "Walk.go(3)" --open');
  await app.expectAccessible();
  const download = page.waitForEvent('download');
  await app.button('Download Walk.java').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('("1 – 2" + (n - 1))');
});

test('the Java listing and a dropped file come to the editor', async ({ app }) => {
  await app.open('n=4&code=java');
  await app.button('Edit this program').click();
  await expect(command(app)).toContainText('impera trace Hanoi.java --input 4 --open');
  await app.drop('sum.c', 'int sum(int n) { return n; }');
  await expect(app.field('Language')).toHaveValue('c');
  await expect(app.button('Fill in sum(n)')).toBeVisible();
});

test('the compiler is fetched for a change to a C++ program, and for nothing less', async ({
  app,
  page,
}) => {
  let requests = 0;
  await page.route('**/cpp-*', () => void requests++);
  await app.open('mode=code');
  await app.paste('#include <iostream>\nint main() {}');
  await expect(app.button('Run it as C++')).toBeVisible();
  await app.field('Language').selectOption('C++');
  await app.paste('def f(n):\n    return n');
  await expect(app.button('Run it as Python')).toBeVisible();
  expect(requests).toBe(0);
  await app.paste('int main() {}');
  await expect.poll(() => requests).toBe(1);
});

test('a Java trace on one line marks its statement, offline too, and offers no Run', async ({
  app,
  page,
}) => {
  const code = `class A { ${'int pad; '.repeat(400)}void main() { go(7); } }`;
  const from = code.indexOf('go(7);');
  await app.open();
  await app.drop(
    'a.impera.json',
    savedTrace('java', code, [
      ['call', 1, 'main', {}],
      ['span', from, from + 6],
      ['line', 1, 0, 0, 0],
    ]),
  );
  await app.button('Go there').click();
  await expect(app.frames()).toHaveCount(1);
  await expect(app.button('Run')).toBeHidden();
  const statement = app.region('Code').locator('[aria-current]');
  await expect(statement).toHaveText('go(7);');
  await expect(statement).toBeInViewport();
  await page.goto(pathToFileURL(await app.export('Offline player')).href);
  await expect(statement).toBeInViewport();
  // Highlighting gives the number a span of its own.
  await expect(statement.locator('span')).toHaveText('7');
});

test('a reference parameter is the caller’s variable, and ? is explained', async ({ app }) => {
  await app.open();
  await app.drop(
    'a.impera.json',
    savedTrace('cpp', 'void f(int& x) {}\nint main() { int a = 5, b; f(a); }', [
      ['call', 2, 'main', {}],
      ['line', 2, 0, { a: 5, b: { text: '?' } }, 0],
      ['call', 1, 'f', { x: 5 }, 0, 0, 0, 0, { x: ['a', 2] }],
    ]),
  );
  await app.button('Go there').click();
  await expect(app.frames().last()).toContainText(/x=5\s*is a in main/);
  await expect(app.region('Call stack')).toContainText('2 frames · ? = no value yet');
  await app.expectAccessible();
});
