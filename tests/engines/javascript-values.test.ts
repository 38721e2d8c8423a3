import { format } from 'node:util';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Collector } from '../../src/engines/collector';
import { startEngine } from '../../src/engines/javascript/engine';
import { isCall } from '../../src/trace/model';
import { seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { callText, writtenArgs, writtenResult } from '../../src/trace/text';
import { folderOf } from '../support/hosts';

const engine = await startEngine();

function run(code: string, { folder = undefined, ...rest } = {}) {
  const source = { kind: 'program', language: 'javascript', code, input: '', ...rest };
  const collector = new Collector(source);
  const events = [];
  const report = (batch) => (events.push(...JSON.parse(batch)), collector.add(batch));
  engine.run(source, report, { folder, readInput: () => '' });
  const trace = collector.finish({ reason: 'crashed' });
  const callsIn = (call) => call.body.filter(isCall).flatMap((each) => [each, ...callsIn(each)]);
  const of = (...kinds) => events.filter(([kind]) => kinds.includes(kind));
  const steps = of('call', 'line', 'return', 'yield', 'throw');
  const at = (step) => stateAt(trace, seek(trace, BigInt(step)));
  return {
    trace,
    of,
    steps,
    at,
    calls: () => callsIn(trace.root),
    output: steps.map(([kind, , text]) => (kind !== 'call' && text) || '').join(''),
    globals: () => unfold(at(steps.length), at(steps.length).globals),
  };
}

/** Variables with their objects in place. A record or map is its entries, so that order counts. */
function unfold({ objects }, variables) {
  const whole = (value) => {
    if (!value?.ref) return value;
    const { items, entries, fields } = objects[value.ref];
    return items?.map(whole) ?? (entries ?? Object.entries(fields)).map((pair) => pair.map(whole));
  };
  return Object.fromEntries(Object.entries(variables).map(([name, each]) => [name, whole(each)]));
}

/** The same of a real value. */
function real(value) {
  if (value === undefined || Number.isNaN(value)) return { text: String(value) };
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    return Array.from(value, (item, index) => (index in value ? real(item) : { text: '<empty>' }));
  }
  return (Symbol.iterator in value ? [...value] : Object.entries(value)).map(real);
}

/** Node runs the same code, and both must end with the same `x` and output. */
function expectAsNode(code: string) {
  let output = '';
  const console = { log: (...values) => (output += `${format(...values)}\n`) };
  const x = runInNewContext(`${code}\n;x`, { console });
  const traced = run(code);
  expect(traced.trace.ending).toEqual({ reason: 'finished' });
  expect([traced.globals().x, traced.output]).toEqual([real(x), output]);
}

describe('writes', () => {
  test.each([
    'x[0]++; --x[1]; x[2] **= 2; (x[3]) ||= 4; x["1"] = 9; x[6] = 1; delete x[0]',
    'x.length = 1; x.length = 3',
    '[x[0], [x[1] = 7], ...x[2]] = [5, [], 8, 9]; ({ a: x[3], ...x[4] } = { a: 1, b: 2 })',
    'for (x[0] of [7, 8]); for (x[1] in { k: 1 });',
    'try { [x[0], null.a] = [7, 8] } catch {}',
    'x.push.apply(x, [4, 5]); [6].forEach(x.unshift.bind(x, 0, 0)); Reflect.apply([].pop, x, [])',
    'x.splice(-2, 1, 7, 8); x.splice("1", 1); x.splice(1); x.splice(0, 0, 4, 5); x.shift()',
    'x.sort(); x.reverse(); x.fill(0, -1); x.copyWithin(1, 0); x.fill(8, 0, 1)',
    'Object.assign(x, [7], { 4: 1 }); Reflect.set(x, 1, 0); Reflect.deleteProperty(x, 2)',
    'Object.defineProperty(x, 1, { value: 8 }); x[0] = 5',
    'new Proxy(x, {})[0] = 7; new Proxy(x, {}).push(4)',
    'x = {};\nx.left = x.right = null; x[2] = x[1] = 0; delete x.right; x.right = 1; delete x?.left',
    'x = {};\nx[[1, 2]] = 3; x[{ toString: () => "k" }] = 4; x[null] = 5; x[1.5] = x[-1] = 6',
    'x = { set a(v) { super.b = v } }; const o = x; x = Object.create(o);\nx.a = 1',
    'x = { length: 0 };\n[].push.call(x, 5)',
    'x = new Map([[NaN, 1]]);\nx.set(NaN, 2).set("u", undefined).set(-0, 3); x.delete(0)',
    'x = new Set([1]);\n[2, 3, 2].forEach(x.add, x); x.delete(1); x.clear(); x.add(4)',
    'x = new Uint8Array(4);\nx[0] = 300; x.subarray(2).fill(7); new DataView(x.buffer).setInt8(1, 5)',
    'x = new Int8Array([3, 1]);\nx.sort(); x.subarray(1)[0] = 9; x.set([4]); x[5] = 1',
    'class A { constructor() { this.a = 1 } } class B extends A { b = 2; ["c"] = 3 }\nx = new B()',
    'class L extends Array { constructor(n) { super(n) } }\nx = L.from(x).map((v) => v + 1)',
    'eval("x[0] = 7"); new Function("a", "a[1] = 8")(x); with (x) length = 2',
    'const f = (v) => (console.log(v), v);\nf(x)[f(0)] += f(1); [f(x)[f(1)]] = f([4])',
    'let i = 0;\nx[i] = i = 2; x[i++] = x[i++] = i; x[x[0]--] = 8',
    'Object.freeze(x)[0] = 7; (() => { "use strict"; try { x[0] = 7 } catch { console.log(1) } })()',
    'const s = "x".repeat(30);\nx[0] = s; x[0] += x[1]++; let t = s;\nt += (t = "a"); x[2] = t',
  ])('are seen in %s', (code) => expectAsNode(`let x = [3, 1, 2];\n${code}`));

  test('keep large records, maps and sets in order', () => {
    const key = fc.oneof(
      fc.nat(60),
      fc.nat(60).map((n) => `k${n}`),
    );
    const changes = fc.array(fc.tuple(key, fc.nat(3)), { minLength: 100, maxLength: 200 });
    const property = fc.property(changes, (list) =>
      expectAsNode(`const x = [{}, new Map(), new Set()];
        for (const [key, n] of ${JSON.stringify(list)}) {
          if (n === 0) delete x[0][key], x[1].delete(key), x[2].delete(key);
          else (x[0][key] = n), x[1].set(key, n), x[2].add(key);
          if (key === 7) Object.defineProperty(x[0], 'z', { value: 1, enumerable: true });
        }`),
    );
    fc.assert(property, { numRuns: 10 });
  });

  test('are minimal, and none is sent that changes nothing', () => {
    const { of } = run(`const a = [1, 2, 3, 4];
      [a[0], a[3]] = [a[3], a[0]];
      a[1] = 2; a.fill(3, 2, 3); a.splice(1, 1, 2);
      a.shift();`);
    expect(of('write').map((write) => write.slice(2))).toEqual([
      [0, 1, [4]],
      [3, 1, [1]],
      [0, 1, []],
    ]);
  });

  test('by a built-in are seen before it calls back', () => {
    const { at, steps } = run(`const o = {};
      Object.assign(o, { a: 1 }, { get b() { return 2; } });`);
    const state = at(steps.findLastIndex(([kind]) => kind === 'call') + 1);
    expect(unfold(state, state.globals).o).toEqual([['a', 1]]);
  });

  test('by an imported file are seen', () => {
    const heap = `'use strict'
      exports.Heap = class { #size = 0; items = []; add(v) { this.items[this.#size++] = v; } };`;
    const code = 'const heap = new (require("./heap").Heap)();\nheap.add(5);';
    const { heap: shown } = run(code, { folder: folderOf({ 'heap.js': heap }) }).globals();
    expect(shown).toEqual([
      ['items', [5]],
      ['#size', 1],
    ]);
  });
});

describe('values', () => {
  test('are written as Node writes them', () => {
    const [call] = run(`class Node { key = 5; #up = null; }
      const ring = [-0, 2n, NaN, undefined, Symbol('s')];
      ring.push(ring);
      (function (a, b, c, d, e, f, g, h, i) {})(ring, new Node(), { a: {}, get x() {} },
        new Map([['a', new Set([1])]]), function go() {}, /a/g, new RangeError('no'), new Date(0), 'a');
    `).calls();
    expect(Object.values(writtenArgs(call))).toEqual([
      '[-0, 2n, NaN, undefined, Symbol(s), [Circular]]',
      'Node { key: 5, #up: null }',
      '{ a: {}, x: [Getter] }',
      "Map(1) { 'a' => Set(1) { 1 } }",
      '[Function: go]',
      '/a/g',
      'RangeError: no',
      '1970-01-01T00:00:00.000Z',
      "'a'",
    ]);
  });

  test('leave out a text that could go out of date', () => {
    const code = 'const d = new Date(0), e = new Error("a");\nd.setTime(5); e.message += "b";';
    expect(run(code).globals()).toEqual({ d: { text: '[Date]' }, e: { text: '[Error]' } });
  });

  test('never run the program to be shown', () => {
    const { calls, output, trace } = run(`const ran = () => console.log('ran');
      const traps = Object.fromEntries(Object.getOwnPropertyNames(Reflect).map((n) => [n, ran]));
      const proxy = new Proxy({}, traps), heir = Object.create(proxy), call = new Proxy(ran, traps);
      const { proxy: gone, revoke } = Proxy.revocable([], {});
      class Sly extends Map { get size() { ran(); } forEach() { ran(); } static get name() { ran(); } }
      class Bytes extends Int8Array { get length() { ran(); } }
      const list = Object.defineProperty([], 0, { get: ran, enumerable: true });
      const all = [new Sly(), new Bytes(1), { toString: ran, toJSON: ran, get x() { ran(); } }, call];
      revoke();
      throw Object.defineProperty(new Error(), 'message', { get: ran });`);
    expect(calls().filter(({ name }) => name !== '<lambda>')).toEqual([]);
    expect([output, trace.ending.detail]).toEqual(['', 'Error']);
  });

  test('may be a long chain, or a vast sparse array', () => {
    const { of, trace } = run(`const vast = [];
      vast[1e9] = 1;
      const chain = JSON.parse('{"next":'.repeat(2000) + 0 + '}'.repeat(2000));`);
    expect(trace.ending.reason).toBe('finished');
    expect(of('new').length).toBe(2001);
    expect(of('write')).toEqual([['write', 0, 0, 0, [{ text: '<1000000001 items>' }]]]);
  });

  test('send only what a long string gains', () => {
    const { of } = run('let s = "x".repeat(990);\nfor (let i = 0; i < 20; i++)\ns += i, s += "-";');
    const [first, ...rest] = of('string');
    expect(first).toEqual(['string', 0, null, 'x'.repeat(990)]);
    expect(rest).toEqual(Array.from({ length: 20 }, (_, i) => ['string', i + 1, i, `${i}-`]));
  });

  test('on a function or class are globals', () => {
    const { globals } = run(`class A { static n = 0; static #m = 1; static go() { A.#m++; } }
      const f = (() => function inner() {})();
      function g() {}
      A.go(); f.calls = 1; g.gone = 2;
      delete g.gone;`);
    expect(globals()).toEqual({ 'A.n': 0, 'A.#m': 2, 'f.calls': 1 });
  });
});

describe('frames', () => {
  const innermost = ({ at, steps }) => at(steps.findIndex(([kind]) => kind === 'return') + 1).stack;

  test('of a method have their object', () => {
    const { calls } =
      run(`class Node { constructor(name) { this.name = name; } count() { return 1; } }
      for (const name of 'ab') new Node(name).count();`);
    const counts = calls().filter(({ name }) => name === 'Node.count');
    expect(counts.map((call) => callText(call))).toEqual([
      expect.stringMatching(/'a'.*\.count\(\)$/),
      expect.stringMatching(/'b'.*\.count\(\)$/),
    ]);
  });

  test('that wait show a shared variable as it is now', () => {
    const stack = innermost(
      run(`function outer(total) {
        const step = 2;
        function go(n) {
          total += step;
          if (n > 0) go(n - 1);
        }
        go(1);
      }
      outer(0);`),
    );
    expect(stack[1].args).toEqual({ total: 0 });
    expect(stack.slice(1).map(({ locals }) => locals)).toEqual([
      { total: 4, step: 2 },
      { n: 1, total: 4, step: 2 },
      { n: 0, total: 4, step: 2 },
    ]);
  });

  test('do not share the variable of another turn of a loop', () => {
    const stack = innermost(
      run(`(function () {
        let first;
        for (let i = 0; i < 2; i++) {
          first ??= () => (i += 10);
          if (i === 1) first();
        }
      })();`),
    );
    expect(stack.slice(1).map(({ locals }) => locals)).toEqual([{ i: 1 }, { i: 10 }]);
  });

  test('leave out a closure variable that has no value yet', () => {
    const code = '(() => { const a = 1; const f = () => a || b; f(); const b = 2; })();';
    expect(innermost(run(code)).at(-1).locals).toEqual({ a: 1 });
  });

  test('show the first part of a declaration while the second calls', () => {
    const code = 'const f = () => 2;\n(() => { const left = 1, right = f(); })();';
    expect(innermost(run(code))[1].locals).toEqual({ left: 1 });
  });
});

describe('results', () => {
  test.each([
    ['f();', undefined],
    ['1 && f();', undefined],
    ['const x = [1].forEach(f);', undefined],
    ['const x = new f();', undefined],
    ['f(); const x = [].pop();', undefined],
    ['const x = f();', 'undefined'],
    ['if (!f?.());', 'undefined'],
    ['console.log(f.call(null) + 1);', 'undefined'],
  ])('undefined in %s is shown as %s', (code, shown) => {
    expect(run(`function f() {}\n${code}`).calls().map(writtenResult)).toEqual([shown]);
  });

  test.each([
    ['f(3)', 6],
    ['[f(1)]', '[2]'],
    ['void f(1)', 'undefined'],
  ])('of the call %s are the top level’s', (call, result) => {
    const { trace, steps, output } = run('const f = (n) => 2 * n', { call });
    expect([writtenResult(trace.root), steps.at(-1)[1], output]).toEqual([result, 3, '']);
  });

  test('of a generator come one run at a time', () => {
    const { steps, output } = run(`function* upTo(n) {
        if (n === 0) return;
        yield* upTo(n - 1);
        yield n;
      }
      console.log([...upTo(2)]);`);
    const told = steps.slice(2, -2).flatMap(([kind, line, ...rest]) => {
      if (kind === 'call') return `${rest[4] ?? 'call'} ${rest[1].n}`;
      return kind === 'line' ? [] : `${kind}@${line} ${rest[3] ?? ''}`.trim();
    });
    expect(output).toBe('[ 1, 2 ]\n');
    expect(told.join(', ')).toBe(
      'call 2, call 1, call 0, return@2, yield@4 1, yield@3 1, ' +
        'resumed 2, resumed 1, return@4, yield@4 2, resumed 2, return@4',
    );
  });

  test('a generator can be sent values, thrown into and closed', () => {
    expectAsNode(`const x = [];
      function* inner() { try { x.push(yield 1); yield } catch (e) { yield e } finally { x.push('in') } }
      function* outer() { try { x.push(yield* inner()); yield* 'ab'; } finally { x.push('out') } }
      const g = outer();
      x.push(g.next(), g.next(5), g.throw('t'), g.next(), g.return(7), g.next());
      const [first] = outer();`);
  });
});

describe('an exception is raised at', () => {
  test.each([
    ['its throw', 'try {\nthrow new Error("a");\n} finally {\nconsole.log(1);\n}', 2],
    ['a fault after a call', 'const f = () => null;\ntry {\nf().a;\n} finally {\nf();\n}', 3],
    ['a line between two calls', 'const f = () => 1;\nconst x = f() +\nf.a.b +\nf();', 3],
    ['a fault in a built-in', 'const f = () => 1;\n[f(),\nJSON.parse("{"),\nf()];', 3],
    ['a throw of an older error', 'const e = new Error("a");\nthrow e;', 2],
    ['its first throw', 'function f() {\nthrow 1;\n}\ntry { f(); }\ncatch (e) { throw e; }', 2],
    ['the throw that ended the run', 'try { throw 1; } catch {}\nthrow 1;', 2],
    [
      'a handler',
      'try { throw 1; } catch {\nnull.a;\n} finally {\ntry { throw 2; } catch {}\n}',
      2,
    ],
    [
      'a throw that outlives another',
      'try {\nthrow 1;\n} finally {\ntry { throw 2; } catch {}\n}',
      2,
    ],
  ])('%s', (_, code, line) => {
    const { trace, steps } = run(code);
    expect(steps[trace.ending.raisedAt - 1][1]).toBe(line);
  });
});

test('sort compares as Node does, so a wrong comparator goes as wrong', () => {
  const comparator = fc.constantFrom('a - b', 'a > b', 'a > b ? 1 : 0', '-1', 'a < b ? 1 : -1');
  const lists = fc.array(fc.nat(9), { maxLength: 63, size: 'max' });
  const property = fc.property(lists, comparator, (list, order) =>
    expectAsNode(`const x = [${list}];\nx.push(x.toSorted((a, b) => ${order}).join());
      x.pop().split(',').map(Number).sort((a, b) => (x.push(a), ${order}));`),
  );
  fc.assert(property, { numRuns: 30 });
});

test('standard error belongs to the step that wrote it', () => {
  const { trace } = run('const f = () => 1;\nconsole.error(f());\nf();');
  const written = trace.root.body.filter((step) => step.stderr);
  expect(written).toMatchObject([{ site: 2, stderr: '1\n' }]);
});
