import { spawnSync } from 'node:child_process';
import { deepEqual } from 'node:assert';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startEngine } from '../../src/engines/javascript/engine';
import { structuredClone as clone } from '../../src/engines/javascript/guest/clone';
import { isDeepEqual } from '../../src/engines/javascript/guest/equal';
import { problemOf } from '../../src/trace/refusal';
import { folderOf, hostOf } from '../support/hosts';

const run = hostOf(startEngine, 'javascript');

async function expectAsNode(code: string, files = {}, main = 'main.js') {
  const folder = folderOf({ ...files, [main]: code });
  const input = '3\nȘtefan\n';
  // A pipe from Node is a socket, which `/dev/stdin` cannot open.
  const command = ['-c', 'cat | "$0" "$1"', process.execPath, main];
  const plain = spawnSync('sh', command, { cwd: folder, input, encoding: 'utf8' });
  const traced = await run(code, { folder, input });
  expect([traced.ending, plain.status]).toEqual([{ reason: 'finished' }, 0]);
  expect([traced.output, traced.errors]).toEqual([plain.stdout, plain.stderr]);
  return traced;
}

describe('input', () => {
  test.each([
    ['console.log(1)', 0],
    ['const fs = require("fs"); process.stdin.setEncoding("utf8"); if (!fs) prompt();', 0],
    ['require("readline").createInterface({ input: process.stdin }).close()', 0],
    ['prompt(); prompt(); require("fs").readFileSync(0)', 1],
    ['process.stdin.on("data", () => {})', 1],
    ['require("readline").createInterface({ input: process.stdin })', 1],
  ])('%s reads it %i times', async (code, reads) => {
    expect(await run(code, { input: 'a\n' })).toMatchObject({
      reads,
      ending: { reason: 'finished' },
    });
  });

  test('arrives whole, past a null character', async () => {
    const { output } = await run('console.log(prompt().length)', { input: 'a\0b' });
    expect(output).toBe('3\n');
  });
});

describe('as in Node', () => {
  test.each(
    Object.entries({
      path: `const path = require('path');
        const source = process.platform === 'linux' ? '/dev/stdin' : path.join(__dirname, 'in.txt');
        console.log(require('fs').readFileSync(source, 'utf8'), path.parse('/a/b.c'));
        console.log(path.relative(__dirname, path.resolve('a/../b')), path.basename(__filename));`,
      'unused modules': `const http = require('node:http'), { createHash } = require('crypto');
        const { EOL, cpus } = require('os');
        try { require('no-such-package'); } catch ({ code }) { console.log(code, [EOL]); }`,
      'standard error': `console.error('%d!', 1, [2]); console.group(); console.warn({ a: 1 });
        process.stderr.write('x'); console.assert(1, 'no'); console.assert(0, 'is %s', 'so');
        console.assert(); require('fs').writeSync(2, 'y'); require('fs').writeSync(1, 'z');`,
      util: `const util = require('util'), deep = [[[[[1, 2]]]]];
        console.log(util.inspect(deep, { depth: null }), util.inspect(deep, false, 0));
        console.log(util.format('%s=%j', 'a', deep), util.inspect([1, 2], { maxArrayLength: 1 }));
        console.log([{ [util.inspect.custom]: () => 'mine' }], util.isDeepStrictEqual([0], [-0]));`,
      assert: `const assert = require('assert');
        const fail = () => { throw new RangeError('far'); };
        for (const check of [
          () => assert(1), () => assert.ok(0), () => assert.equal(1, '1'), () => assert.strict.equal(1, '1'),
          () => assert.deepEqual([1], ['1']), () => assert.deepStrictEqual([1], ['1']),
          () => assert.notDeepStrictEqual({}, {}), () => assert.notEqual(1, 2), () => assert.match('a', /b/),
          () => assert.throws(fail, RangeError), () => assert.throws(fail, TypeError),
          () => assert.throws(fail, { message: /^f/ }), () => assert.throws(() => {}),
          () => assert.doesNotThrow(fail),
        ]) try { check(); console.log('holds'); } catch (error) { console.log(error.name, error.code); }
        try { assert.strictEqual(5, 6); } catch (error) { console.log(error.message, error.actual); }`,
      structuredClone: `class Point { x = 1 }
        const shared = Object.assign(new Array(2), { named: -0 });
        const all = { shared, map: new Map([[shared, new Set([new Point()])]]), at: new Date(0), bytes: new Int8Array(2) };
        all.self = all;
        const copy = structuredClone(all);
        console.log(copy, copy.map.has(copy.shared), copy.shared === shared);
        try { structuredClone([() => 1]); } catch (error) { console.log(error.name); }`,
      locales: `console.log((1234567.891).toLocaleString('en-US'), (2n ** 64n).toLocaleString('ro'));
        console.log(['b', 'B', 'ă', 'a'].sort((a, b) => a.localeCompare(b)), [1e4, null].toLocaleString('de'));
        console.log('a10'.localeCompare('a9', undefined, { numeric: true }), 'i'.toLocaleUpperCase('tr'));
        console.log(new Date(0).toLocaleDateString('ko', { timeZone: 'UTC' }));`,
      events: `process.on('exit', (code) => console.log('exit', code));
        process.stdin.on('readable', () => { for (let text; (text = process.stdin.read()); ) console.log('' + text); });`,
    }),
  )('%s', (_name, code) => expectAsNode(code));

  const values = fc.anything({
    ...{ withMap: true, withSet: true, withDate: true, withBigInt: true, withTypedArray: true },
    ...{ withSparseArray: true, maxDepth: 3, maxKeys: 3 },
  });
  test('any value is cloned', () => {
    fc.assert(
      fc.property(
        values,
        (value) => expect(clone(value)).toStrictEqual(structuredClone(value)) && true,
      ),
    );
  });

  test('any two values are compared', () => {
    const alike = fc.anything({
      values: [fc.constantFrom(0, -0, '0', NaN, null, undefined)],
      key: fc.constantFrom('a', 'b'),
      ...{ withMap: true, withSet: true, maxDepth: 1, maxKeys: 2 },
    });
    const pairs = fc.oneof(
      fc.tuple(alike, alike),
      values.map((each) => [each, structuredClone(each)]),
    );
    function isLooselyEqual(a, b) {
      try {
        return (deepEqual(a, b), true);
      } catch {
        return false;
      }
    }
    fc.assert(
      fc.property(pairs, ([a, b]) => {
        expect(isDeepEqual(a, b, true)).toBe(isDeepStrictEqual(a, b));
        expect(isDeepEqual(a, b, false)).toBe(isLooselyEqual(a, b));
      }),
      { numRuns: 2000 },
    );
  });
});

describe('files beside the program', () => {
  test('are required and read, and run untraced', async () => {
    const { calls } = await expectAsNode(
      `const { twice } = require('./helper'), fs = require('fs');
      const f = (n) => n + 1;
      console.log(twice(f, 1), require('./lib').size, require('./helper.js').twice === twice);
      console.log(fs.readFileSync('data.txt', 'utf8'), fs.existsSync(__dirname + '/none'));`,
      {
        'helper.js': `console.log(require.main === module); exports.twice = (f, n) => f(f(n));`,
        'lib/index.js': `module.exports = require('../settings');`,
        'settings.json': '{ "size": 8 }',
        'data.txt': '하노이',
      },
    );
    expect(calls).toEqual(['f', 'f']);
  });

  test('are imported, and their variables stay live', () =>
    expectAsNode(
      `import './noisy.mjs';
      import half, { count as n, bump } from './helper.mjs';
      import * as helper from './helper.mjs';
      import old from './old.cjs';
      import { join } from 'node:path';
      import { fileURLToPath } from 'url';
      bump(); bump();
      console.log(half(8), n, helper.count, old, join(fileURLToPath(import.meta.url), '..') === process.cwd());`,
      {
        'noisy.mjs': 'console.log("first")',
        'helper.mjs':
          'export let count = 0; export function bump() { count++; } export default (n) => n / 2;',
        'old.cjs': 'module.exports = [1]',
      },
      'main.mjs',
    ));

  test('are seen to write to the program’s objects', async () => {
    const folder = folderOf({ 'clear.js': 'module.exports = (list) => { list[1] = 0; };' });
    const { writes } = await run(`const list = [7, 8];\nrequire('./clear')(list);`, { folder });
    expect(writes).toEqual([[1, 1, [0]]]);
  });

  test('do not include what a link points to outside the folder', async () => {
    const root = folderOf({ 'above.txt': '', 'own/main.js': '' });
    symlinkSync(join(root, 'above.txt'), join(root, 'own/link.txt'));
    const { ending } = await run(`require('fs').readFileSync('link.txt')`, {
      folder: join(root, 'own'),
    });
    expect(ending.detail).toMatch('EACCES');
  });

  test('may be TypeScript', async () => {
    const folder = folderOf({ 'half.ts': 'export const half = (n: number) => n / 2;' });
    const code = `import { half } from './half.js';`;
    const traced = await run(code, {
      folder,
      language: 'typescript',
      call: 'console.log(half(8))',
    });
    expect(traced.output).toBe('4\n');
  });

  test.each([
    [`require('./none')`, `Error: Cannot find module './none'`],
    [`require('./broken')`, /^SyntaxError: .*broken\.js:2: Unexpected token/],
    [`import { other } from './empty.js'`, /^SyntaxError: .* export named 'other'/],
    [`require('fs').readFileSync('none')`, /^Error: ENOENT/],
    [`require('fs').readFileSync('../above.txt')`, /^Error: EACCES: .* the program's folder/],
  ])('%s says what is wrong', async (code, detail) => {
    const files = { 'above.txt': '', 'own/broken.js': '\nlet a = ;', 'own/empty.js': '' };
    const { ending } = await run(code, { folder: join(folderOf(files), 'own') });
    expect(ending.detail).toMatch(detail);
  });

  test('do not exist without a folder', async () => {
    expect((await run(`require('fs').readFileSync('package.json')`)).ending.detail).toMatch(
      'ENOENT',
    );
  });
});

describe('what is lacking', () => {
  test.each([
    ['new Intl.NumberFormat().format(1)', 'Intl.NumberFormat'],
    ['Buffer.from("a")', 'Buffer.from'],
    ['import { createHash } from "node:crypto"; createHash("md5")', 'The module node:crypto'],
    ['require("prompt-sync")()', 'The module prompt-sync'],
    ['require("os").cpus()', 'os.cpus'],
    ['require("fs").writeFileSync("out.txt", "")', 'Writing to a file'],
    ['require("util").inspect(1, { sorted: true })', 'The option sorted of inspect'],
    ['`${process.versions.node}`', 'process.versions.node'],
  ])('is named when %s uses it', async (code, name) => {
    expect((await run(code)).ending.detail).toBe(`Error: ${name} is not available in Impera`);
  });

  const language = 'typescript';
  test.each(['namespace A { export const b = 1; }', 'export namespace A.B\n{ console.log(1) }'])(
    '%s is refused',
    async (code) => {
      const problem = await run(`let a;\n${code}`, { language }).catch(problemOf);
      expect(problem).toEqual({ code: 'untraceable', line: 2, feature: 'namespace' });
    },
  );

  test('a namespace with nothing to run is not', async () => {
    const code = `namespace A { export type B = 1; export interface C { d: B } }
      declare namespace E { const f: 1; }
      console.log('namespace G { h }'); // namespace I { j }`;
    expect((await run(code, { language })).output).toBe('namespace G { h }\n');
  });
});

describe('the call', () => {
  test('does not continue the last line', async () => {
    expect((await run('const f = console.log', { call: '(f)(1); // once' })).output).toBe('1\n');
  });

  test.each([
    ['f(1,,)', { line: 4, column: 5 }],
    ['let a = 1', { line: 4, column: 1 }],
    ['f(); f()', { line: 4, column: 1 }],
  ])('%s is refused at its own line', async (call, place) => {
    const problem = await run('let f;\r\nf = 1;', { call }).catch(problemOf);
    expect(problem).toMatchObject({ code: 'syntax-error', ...place });
  });
});

test('when the host’s stack runs out, the steps are kept and the next program runs', async () => {
  const { ending, calls } = await run('function f(n) { [n + 1].forEach(f); }\nf(0);');
  expect(ending.reason).toBe('depth-limit');
  expect(calls.length).toBeGreaterThan(200);
  const outside = await run('function f(a = f()) {}\nconsole.log(1);\nf();');
  expect(outside).toMatchObject({
    ending: { reason: 'depth-limit', outOfStack: true },
    output: '1\n',
  });
  expect((await run('console.log(2)')).output).toBe('2\n');
});
