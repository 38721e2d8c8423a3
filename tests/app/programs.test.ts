// @vitest-environment happy-dom
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Draft } from '../../src/app/state/draft.svelte';
import { notice } from '../../src/app/state/notice.svelte';
import { pack } from '../../src/app/state/packing';
import { nameOf, Programs } from '../../src/app/state/programs.svelte';
import { writeLink } from '../../src/subjects/link';
import { openMoveList } from '../../src/subjects/opening';
import { mixedProgram } from '../formats/samples';
import { appAt } from './browser';

const python = (code: string) => ({ language: 'python', code, input: '' }) as const;
const defining = (name: string) => python(`def ${name}(n):\n    return ${name}(n - 1)\n`);
const names = () => new Programs().all.map(nameOf).sort();
const append = (draft: Draft, text: string) => draft.edit({ code: draft.program.code + text });
const fillStorage = () =>
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

afterEach(() => vi.restoreAllMocks());

test('an example is kept once it is edited, and typing makes no second program', () => {
  const draft = new Draft();
  draft.showExample(defining('fib'));
  expect(names()).toEqual([]);
  for (const letter of 'fib(3)') append(draft, letter);
  expect(new Programs().all).toMatchObject([{ code: `${defining('fib').code}fib(3)` }]);
});

test('a program that is pasted over, or wiped, stays', () => {
  const draft = new Draft();
  draft.open(defining('first'));
  draft.edit(defining('second'));
  draft.edit({ code: '' });
  draft.edit(defining('third'));
  expect(names()).toEqual(['first', 'second', 'third']);
});

test('so does one that is pasted over by its namesake, unless little differs', () => {
  const draft = new Draft();
  draft.open(python('def main():\n    print(fib(6), fib(7), fib(8))'));
  draft.edit(python('def main():\n    print(fib(6), fib(7), fib(9))'));
  draft.edit(python('def main():\n    return gcd(84, 36)'));
  expect(names()).toEqual(['main', 'main']);
});

test('two tabs that edit one program each keep their own', () => {
  const one = new Draft();
  one.open(defining('f'));
  const two = new Draft();
  append(one, '# one');
  append(two, '# two');
  const endings = new Programs().all.map(({ code }) => code.slice(-5));
  expect(endings.sort()).toEqual(['# one', '# two']);
});

test('whatever tabs do, the text that one leaves behind is in My programs', () => {
  const verb = fc.constantFrom('type', 'paste', 'open', 'example', 'reload', 'close');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), verb), { maxLength: 30 }), (actions) => {
      localStorage.clear();
      const tabs = [new Draft(), new Draft(), new Draft()];
      const work = [];
      const left = new Set<string>();
      for (const [time, [index, verb]] of actions.entries()) {
        const tab = tabs[index];
        const fresh = defining(`f${time}`);
        if (work[index] && verb !== 'type') left.add(work[index]);
        if (verb === 'type') append(tab, `#${time}`);
        else if (verb === 'paste') tab.edit(fresh);
        else if (verb === 'open') tab.open(fresh);
        else if (verb === 'example') tab.showExample(fresh);
        else tabs[index] = new Draft(verb === 'reload' ? tab.memory : undefined);
        if (verb === 'reload') expect(tabs[index].program).toEqual(tab.program);
        else work[index] = ['type', 'paste', 'open'].includes(verb) && tab.program.code;
      }
      // Typing only appends, so a program that was gone on with still begins as it did.
      const kept = new Programs().all.map(({ code }) => code);
      const lost = [...left, ...work.filter(Boolean)].filter(
        (text) => !kept.some((code) => code.startsWith(text)),
      );
      expect(lost).toEqual([]);
    }),
  );
});

test('a damaged program costs no other', () => {
  new Draft().open(defining('f'));
  localStorage.setItem('impera.program.x', '{"version":1,"code":7}');
  localStorage.setItem('impera.program.y', '{');
  expect(names()).toEqual(['f']);
});

const OLD = { version: 1, program: defining('now'), replaced: defining('before'), list: 'A -> B' };

test('a stored draft and its backup both move to My programs, once', () => {
  localStorage.setItem('impera.draft', JSON.stringify(OLD));
  const draft = new Draft();
  expect([draft.program, draft.list, names()]).toEqual([OLD.program, OLD.list, ['before', 'now']]);
  draft.remove(draft.id);
  expect([new Draft().program, names()]).toEqual([OLD.replaced, ['before']]);
});

test('with no room, the old draft stays where it is, and the editor says what is not stored', () => {
  localStorage.setItem('impera.draft', JSON.stringify(OLD));
  const full = fillStorage();
  const draft = new Draft();
  expect([draft.program, draft.saved]).toEqual([OLD.program, false]);
  expect(JSON.parse(localStorage.getItem('impera.draft'))).toEqual(OLD);
  full.mockRestore();
  append(draft, '#');
  expect([draft.saved, names()]).toEqual([true, ['now']]);
});

test('with no room, a program still outlasts an example', () => {
  fillStorage();
  const draft = new Draft();
  draft.edit(defining('mine'));
  draft.showExample(defining('fib'));
  expect([draft.programs.all.map(nameOf), names()]).toEqual([['mine'], []]);
});

test('a link’s view waits for its program to be run, and is shared until then', async () => {
  const run = mixedProgram();
  const view = { step: '6', break: '2', views: 'code,tree' };
  const app = await appAt(writeLink({ program: await pack(run.subject.program), ...view }));
  expect([app.onScreen, app.sharedLink]).toMatchObject([undefined, view]);
  app.code.show(run);
  expect(app.session.view).toMatchObject({ step: 6n, breakpoints: [{ site: 2 }] });
  expect(app.session.shownViews).toEqual(['code', 'tree']);
});

test('a view that does not fit the run is dropped, and that is said', async () => {
  const run = mixedProgram();
  const app = await appAt(writeLink({ program: await pack(run.subject.program), step: '600' }));
  app.code.show(run);
  expect([app.session.cursor, notice.text]).toEqual([1n, expect.stringMatching(/do not fit/)]);
});

test('Export does not take a list whose number of disks was changed since', async () => {
  const app = await appAt('');
  app.open(openMoveList('A -> B\nA -> C\nB -> C', {}));
  app.code.editing = true;
  expect(app.onScreen.run.subject.reconstructed).toBe(true);
  app.code.corrections = { disks: '4' };
  expect(app.onScreen).toBeUndefined();
});

test('in the editor, Export takes the run only while it is of the editor’s text', async () => {
  const app = await appAt('');
  const run = mixedProgram();
  app.open(run);
  app.code.editing = true;
  expect(app.onScreen.run).toBe(run);
  append(app.code.draft, '#');
  expect(app.onScreen).toBeUndefined();
});
