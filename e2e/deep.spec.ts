import { expect, test } from './app';

const RAISE_LIMIT = 'import sys\nsys.setrecursionlimit(10**6)\n';

/** Each deep program recurses through a built-in, which takes the most of a worker's stack. */
const PROGRAMS = {
  Python: {
    deep: `${RAISE_LIMIT}def f(n):
    return sum(1 + f(x) for x in [n - 1] if x) or 1
print(f(20000))`,
    floodFill: `${RAISE_LIMIT}grid = [[0] * 100 for _ in range(100)]
def fill(r, c):
    if not (0 <= r < 100 and 0 <= c < 100) or grid[r][c]: return 0
    grid[r][c] = 1
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1)
print(fill(0, 0))`,
  },
  JavaScript: {
    deep: 'function f(n) {\nreturn n > 1 ? 1 + [n - 1].map(f)[0] : 1;\n}\nconsole.log(f(20000));',
    floodFill: `const grid = Array.from({ length: 100 }, () => Array(100).fill(0));
function fill(r, c) {
if (grid[r]?.[c] !== 0) return 0;
grid[r][c] = 1;
return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}
console.log(fill(0, 0));`,
  },
};

for (const [language, { deep, floodFill }] of Object.entries(PROGRAMS)) {
  test(`${language} recurses 20,000 frames deep, and flood-fills 100×100`, async ({ app }) => {
    await app.open('mode=code');
    await app.field('Language').selectOption(language);
    for (const [code, printed] of [
      [deep, '20000'],
      [floodFill, '10000'],
    ]) {
      await app.run(code);
      await app.button('Go to the end').click();
      await expect(app.lines()).toHaveText([printed]);
    }
  });
}
