import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { closedFormTowers } from '../tests/support/oracles';
import { expect, test } from './app';

const ENGINE_START = { timeout: 90_000 };
const sample = (name: string) => readFile(`tests/fixtures/move-lists/${name}`);

for (const language of ['Python', 'TypeScript']) {
  test(`the ${language} listing is carried over, runs unchanged, and moves the towers`, async ({
    app,
  }) => {
    await app.open(`n=4&code=${language}`);
    await app.button('Edit this program').click();
    await expect(app.field('Standard input')).toHaveValue('4');
    await app.button('Run').click();
    await expect(app.region('Diagnosis')).toContainText(
      'The shortest solution, in 15 moves',
      ENGINE_START,
    );
    await app.press('g');
    await app.enter('Number', '8');
    await app.expectTowers(closedFormTowers(4, 8n));
    await expect(app.lines().last()).toHaveText('Move disk 4 from A to C');
    await expect(app.frames().filter({ hasText: 'hanoi(' })).toContainText([
      "hanoi(4, 'A', 'C', 'B')",
    ]);
    await app.expectAccessible();
  });
}

test('a wrong program is diagnosed at the frame and line that printed the move', async ({
  app,
}) => {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
  await app.run(`function h(n, a, b, c) {
if (n === 0) return;
h(n - 1, a, c, b);
console.log(a + ' -> ' + b);
h(n - 1, c, a, b);
}
h(3, 'A', 'C', 'B');`);
  await expect(app.region('Diagnosis')).toContainText(
    /Move 3 goes C→A.*h\(1, 'C', 'A', 'B'\), line 4/,
  );
  await app.button('First detour').click();
  await expect(app.currentLine()).toContainText('console.log');
});

test('other recursions show results and repeats, keep past values, and export', async ({
  app,
  page,
}) => {
  await app.open('mode=code');
  await app.expectAccessible();
  await app.field('Language').selectOption('JavaScript');
  await app.field('Examples').selectOption('Fibonacci');
  await app.button('Run').click();
  await app.button('Go to the end').click();
  await expect(app.region('Towers')).toHaveCount(0);
  await expect(app.nodes().first()).toContainText('= 5');
  const repeats = page.getByRole('treeitem', { name: 'repeated' });
  await expect(repeats).not.toHaveCount(0);
  await app.press('Home');
  await expect(repeats).toHaveCount(0);

  await app.run(`const seen = [];
function f(n) {
seen.push(n);
return n < 2 ? n : f(n - 1) + f(n - 2);
}
f(3);`);
  await app.region('Code').locator('.cm-gutterElement', { hasText: /^3$/ }).last().click();
  await app.press('c', 'c', 'End', 'Shift+C', 'Shift+C', 'Shift+C', 'Shift+C');
  await expect(app.region('Call stack')).toContainText(/seen=\[ ?3, 2 ?\]/);
  await app.press('End');
  // Each `f(1)` leaves `seen` otherwise.
  await expect(repeats).toHaveCount(0);

  await page.goto(pathToFileURL(await app.export('Offline player')).href);
  await expect(app.narration()).toHaveText('The program has run to its end.');
});

test('a link carries a program, and runs nothing until Run is pressed', async ({ app, page }) => {
  await app.open('mode=code');
  await app.field('Language').selectOption('JavaScript');
  await app.paste('console.log("탑 </script>")');
  await app.button('Share').click();
  const link = await app.field('Link').inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto(link);
  await expect(app.alert()).toContainText('Nothing runs until you press Run');
  expect(workers).toEqual([]);
  await app.button('Run').click();
  await app.button('Go to the end').click();
  await expect(app.lines()).toHaveText(['탑 </script>']);
  await page.goto(link.slice(0, -8));
  await expect(app.alert()).toContainText('cut short');
});

test('a syntax error is marked, and pasted typography is repaired', async ({ app, page }) => {
  await app.open('mode=code');
  await app.paste('n = 3\nif n:\n\u00a0\u00a0print(“n is”, n – 1, "a – b")');
  await app.button('Run').click();
  await expect(app.alert()).toContainText(
    /line 3, column 1.*curly quotes, long dashes, and non-breaking spaces/,
    ENGINE_START,
  );
  await expect(page.locator('.cm-line.faulty')).toContainText('print');
  await app.button('Repair').click();
  await app.button('Run').click();
  await app.button('Go to the end').click();
  await expect(app.lines()).toHaveText(['n is 2 a – b']);
});

test('JavaScript pasted as Python can be run as what it is', async ({ app }) => {
  await app.open('mode=code');
  await app.paste('function f(n) { return n < 2 ? 1 : n * f(n - 1) }\nconsole.log(f(3))');
  await app.button('Run').click();
  await app.button('Run it as JavaScript').click({ timeout: 90_000 });
  await expect(app.nodes()).toHaveCount(3);
});

test('pasted C# is recognised, and only Hanoi is sent to “what if”', async ({ app }) => {
  await app.open('mode=code');
  await app.paste('using System;\nstatic int Fib(int n) { return n; }');
  await expect(app.alert()).toContainText(/This looks like C#, which Impera cannot run.*rewrite/);
  await expect(app.button('Check what it printed')).toBeHidden();
  await app.paste('using System;\nstatic void Hanoi(int n) {}');
  await app.button('Match it in “what if”, in C#').click();
  await expect(app.currentLine()).toContainText('void Hanoi');
  await expect(app.field('Base case')).toBeVisible();
});

test('a correct list gets a reconstructed tree, and its reading can be corrected', async ({
  app,
}) => {
  await app.open('mode=code');
  await app.button('Printed moves').click();
  await app.paste(String(await sample('middle-target.txt')), 'What your program printed');
  await app.button('Check').click();
  await expect(app.region('Diagnosis')).toContainText('Read as 4 disks from A to B');
  await expect(app.region('Recursion tree')).toContainText('reconstructed');
  await app.button('See or correct').click();
  await app.expectAccessible();
  await app.enter('Target peg', 'C');
  await expect(app.region('Diagnosis')).toContainText('Move 1 goes A→C');
});

test('a dropped list is replayed, be it UTF-16 or wrong', async ({ app }) => {
  await app.open();
  await app.drop('out.txt', await sample('powershell-redirect.txt'));
  await expect(app.region('Diagnosis')).toContainText('The shortest solution, in 7 moves');
  await app.drop('out.txt', await sample('wrong-second-call.txt'));
  await expect(app.region('Diagnosis')).toContainText('First illegal move');
  await app.press('End');
  await app.expectTowers([[3], [2], [1]]);
});

test('of two readings the user picks one, which outlasts a reload and other files', async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop('out.txt', 'To C from A\nTo B from A\nTo A from C\nTo C from A\nTo C from B');
  await app.button(/is a move from A to C/).click();
  await app.button('3 disks, from A to C.').press('Enter');
  await expect(app.region('Diagnosis')).toContainText('Move 3 goes C→A');
  await app.drop('plan.txt', await readFile('tests/fixtures/hard-lists/syllabus.txt'));
  await expect(app.alert()).toContainText('No Hanoi moves');
  await page.reload();
  await expect(app.region('Diagnosis')).toContainText('Move 3 goes C→A');
  await page.goto(pathToFileURL(await app.export('Offline player')).href);
  await expect(app.region('Diagnosis')).toContainText('Move 3 goes C→A');
});

test('text in the wrong box gets an offer to move it', async ({ app }) => {
  await app.open('mode=code');
  await app.paste('A => B\nA => C\nB => C');
  await app.button('Move it to “Printed moves”').click();
  await expect(app.region('What your program printed')).toContainText('B => C');
  await app.paste('function f(n) { return n ? f(n - 1) : 0 }', 'What your program printed');
  await app.button('Move it to “Program”').press('Enter');
  await expect(app.field('Language')).toHaveValue('javascript');
});
