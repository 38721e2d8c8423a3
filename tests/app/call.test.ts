// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from 'vitest';
import { Draft } from '../../src/app/state/draft.svelte';
import { pack } from '../../src/app/state/packing';
import { Programs } from '../../src/app/state/programs.svelte';
import { Collector } from '../../src/engines/collector';
import { programSource } from '../../src/engines/source';
import { saveTrace } from '../../src/formats/trace';
import { writeLink } from '../../src/subjects/link';
import { openTrace } from '../../src/subjects/opening';
import { appAt } from './browser';

const defining = (name: string) =>
  ({
    language: 'python',
    code: `def ${name}(n):\n    return ${name}(n - 1)\n`,
    input: '',
  }) as const;

function runOf(program) {
  const collector = new Collector(programSource(program));
  return openTrace(collector.finish({ reason: 'stopped' }));
}

afterEach(() => vi.unstubAllGlobals());

test('a call is kept with its program, and a program stored without one opens as it was', () => {
  const old = { ...defining('fib'), version: 1, changed: 1 };
  localStorage.setItem('impera.program.old', JSON.stringify(old));
  const draft = new Draft();
  expect(draft.program).toStrictEqual(defining('fib'));
  draft.edit({ call: 'fib(7)' });
  draft.takeCall({ ...defining('fib'), call: 'fib(8)' });
  expect(new Programs().all).toMatchObject([{ id: 'old', call: 'fib(8)' }]);
  expect([new Draft().program.call, new Draft(draft.memory).program.call]).toEqual([
    'fib(8)',
    'fib(8)',
  ]);
  draft.edit({ call: '' });
  expect(new Draft().program).toStrictEqual(defining('fib'));
});

test('a call does not pass to another program, unless it was meant for that', () => {
  const draft = new Draft();
  draft.open({ ...defining('fib'), call: 'fib(7)' });
  draft.edit({ code: defining('gcd').code });
  expect(draft.program.call).toBeUndefined();
  expect(new Programs().all.find(({ call }) => call)).toMatchObject(defining('fib'));
  draft.edit({ call: 'climb(5)' });
  draft.edit({ code: '' });
  draft.edit({ code: defining('climb').code });
  expect(draft.program.call).toBe('climb(5)');
});

test('a link carries the call, which is the last line and can hold a breakpoint', async () => {
  const program = { ...defining('fib'), call: 'fib(7)' };
  const app = await appAt(
    writeLink({ program: await pack(program), call: 'fib(7)', break: '2,4' }),
  );
  expect(app.code.draft.program).toEqual(program);
  app.code.show(runOf(program));
  expect(app.session.sheet.text.split('\n')[3]).toBe('fib(7)');
  const next = { ...program, call: 'fib(8)' };
  app.code.draft.takeCall(next);
  app.code.show(runOf(next));
  expect(app.session.breakpoints).toMatchObject([{ site: 2 }, { site: 4 }]);
});

test('a served trace opens with its call, and one that is gone is explained', async () => {
  const program = { ...defining('fib'), call: 'fib(7)' };
  const name = crypto.randomUUID();
  vi.stubGlobal('fetch', async (path) =>
    path === `traces/${name}`
      ? new Response(saveTrace(runOf(program).trace))
      : new Response('', { status: 404 }),
  );
  const app = await appAt(`trace=${name}`);
  expect([app.mode, app.code.program, app.code.draft.program]).toEqual(['code', program, program]);
  await expect(appAt(`trace=${crypto.randomUUID()}`)).rejects.toThrow('Run that command again');
});
