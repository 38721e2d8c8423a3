import { createServer } from 'node:http';
import { App, expect, test } from './app';

const PROGRAMS = {
  Python: {
    good: 'print(6 * 7)',
    depth: '1,000',
    deep: 'import functools\n@functools.cache\ndef f(n):\n    return n and f(n - 1) + 1\nprint(f(990))',
    exception: 'def f(n):\n    return 1 // n\nprint("before")\nf(0)',
    recursion: 'def f(n):\n    return f(n - 1)\nprint("before")\nf(3)',
    loop: 'print("before")\nwhile True:\n    try:\n        while True: pass\n    except:\n        pass',
    flood: 'print("before")\nwhile True:\n    print("x" * 100000)',
    memory: 'print("before")\nkept = []\nwhile True:\n    kept.append(bytearray(9000000))',
    // One step that never ends, so only the watchdog or the user can end it.
    stuck: 'print("before")\nfor n in range(9999): pass\nsum(iter(int, 1))',
  },
  JavaScript: {
    good: 'console.log(6 * 7)',
    depth: '20,000',
    deep: 'const f = (n) => n && f(n - 1) + 1;\nconsole.log(f(990));',
    exception: 'function f(n) {\nreturn n.a.b;\n}\nconsole.log("before");\nf(0);',
    recursion: 'function f(n) {\nreturn f(n - 1);\n}\nconsole.log("before");\nf(3);',
    loop: 'console.log("before");\nfor (;;) { try { for (;;); } catch {} }',
    flood: 'console.log("before");\nfor (;;) console.log("x".repeat(100000));',
    memory: 'console.log("before");\nconst kept = [];\nfor (;;) kept.push(new ArrayBuffer(9e6));',
    stuck:
      'console.log("before");\nfor (let n = 0; n < 9999; n++);\n/(a+)+b/.test("a".repeat(60));',
  },
};

const MESSAGES = {
  exception: 'ended with an exception',
  recursion: 'The recursion reached depth',
  loop: '2,000,000 steps',
  flood: 'printed more than',
  memory: '256 MB',
};

for (const [language, programs] of Object.entries(PROGRAMS)) {
  test(`${language}: each limit keeps the trace, says what happened, and the next run works`, async ({
    app,
    page,
  }) => {
    test.setTimeout(600_000);
    async function expectKeptAndRecovered(message: string) {
      await expect(app.alert()).toContainText(message);
      await app.button('Go there').click();
      await page.getByRole('listbox').press('Home');
      await expect(app.lines().first()).toHaveText('before');
      await app.run(programs.good);
      await app.button('Go to the end').click();
      await expect(app.lines()).toHaveText(['42']);
    }

    async function getStuck() {
      await app.button('Edit').click();
      await app.paste(programs.stuck);
      await app.button('Run').click();
      await expect(page.getByText(/Running: [\d,]{5,} steps/)).toBeVisible();
    }

    await app.open('mode=code');
    await app.field('Language').selectOption(language);
    for (const [limit, message] of Object.entries(MESSAGES)) {
      await test.step(limit, async () => {
        await app.run(programs[limit]);
        await expectKeptAndRecovered(
          limit === 'recursion' ? `${message} ${programs.depth}` : message,
        );
        if (limit !== 'loop') return;
        // A warmed-up engine uses more of the worker's stack for each call.
        await app.run(programs.deep);
        await app.button('Go to the end').click();
        await expect(app.lines()).toHaveText(['990']);
      });
    }

    await getStuck();
    await app.button('Stop').click();
    await expectKeptAndRecovered('You stopped the program');

    // The watchdog goes by the page's clock, so the test need not wait it out.
    await page.clock.install();
    await getStuck();
    await page.clock.fastForward(30_000);
    await expectKeptAndRecovered('after 30 seconds');
  });
}

test('a program reaches neither the page, nor its storage, nor another host', async ({ page }) => {
  const requests = [];
  const other = createServer((request, response) => {
    requests.push(request.url);
    response
      .writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' })
      .end();
  });
  await new Promise((listening) => other.listen(0, '127.0.0.1', listening));
  const address = `http://127.0.0.1:${other.address().port}/`;
  const app = new App(page);
  try {
    await app.open('mode=code');
    for (const [language, code] of [
      [
        'Python',
        `try:\n    js = __import__("js")\n    js.fetch("${address}")\n    print("reached")\nexcept Exception:\n    print("refused")`,
      ],
      [
        'JavaScript',
        `try { fetch("${address}"); console.log("reached"); } catch { console.log("refused"); }`,
      ],
    ]) {
      await app.field('Language').selectOption(language);
      await app.run(code);
      await app.button('Go to the end').click();
      await expect(app.lines()).toHaveText(['refused']);
      await app.button('Edit').click();
    }

    // Even a program that got at the worker's own JavaScript would find no way out of it.
    expect(page.workers()).toHaveLength(2);
    for (const worker of page.workers()) {
      const ways = [
        'document',
        'localStorage',
        'indexedDB',
        'caches',
        'navigator',
        'fetch',
        'XMLHttpRequest',
        'WebSocket',
        'BroadcastChannel',
        'Worker',
        'postMessage',
      ];
      expect(
        await worker.evaluate((ways) => ways.filter((way) => way in globalThis), ways),
      ).toEqual([]);
      await expect(worker.evaluate(`import("${address}script.js")`)).rejects.toThrow();
    }
    expect(requests).toEqual([]);
    // The server does answer, so its silence above means something.
    await page.request.get(address);
    expect(requests).toEqual(['/']);
  } finally {
    other.close();
  }
});
