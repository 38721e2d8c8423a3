import { expect, test } from './app';

const program = (body: string) => `#include <cstdio>
struct Node { int key; };
int a[3];
int f(int n) {
  ${body}
}
int main() {
  puts("before");
  printf("%d", f(0));
}`;

const FAULTS = [
  ['Node *p = nullptr; return p->key;', /line 5.*null pointer/],
  ['return a[n + 3];', /line 5.*index 3.*from 0 to 2/],
  ['return 2147483647 + !n;', /line 5.*overflow/],
  ['return 1 / n;', /line 5.*divided by zero/],
  ['if (n) return 1;', /line 6.*without a return/],
  ['return f(n + 1) + 1;', /reached depth 20,000/],
  // Each of these ends many of the host's stacks away from where it began.
  ['return n < 900 ? f(n + 1) : 1 / (n - n);', /line 5.*divided by zero/],
  ['if (n == 900) throw 7; return f(n + 1);', /exception at line 5.*7/],
] as const;

const GOOD = program(
  'if (n == 900) throw 42; try { return f(n + 1); } catch (int e) { if (n) throw; return e; }',
);

test('C++: a compiler error is marked, each fault keeps the trace, and the next run works', async ({
  app,
  page,
}) => {
  test.setTimeout(300_000);
  await app.open('mode=code');
  await app.field('Language').selectOption('C++');
  await app.paste(program('return missing;'));
  await app.button('Run').click();
  await expect(app.alert()).toContainText(/line 5, column 10.*'missing'/i, { timeout: 90_000 });

  for (const [body, message] of FAULTS) {
    await app.run(program(body));
    await expect(app.alert()).toContainText(message);
    await app.button('Go there').click();
    await expect(app.currentLine()).toContainText(body.startsWith('if (n) ') ? '}' : body);
    await expect(app.lines()).toHaveText(['before']);
    await app.run(GOOD);
    await app.button('Go to the end').click();
    await expect(app.lines()).toHaveText(['before', '42']);
  }
  await expect(page.getByRole('progressbar')).toBeHidden();
});
