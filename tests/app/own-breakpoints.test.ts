// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followLines } from '../../src/subjects/follow-lines';
import { pack } from '../../src/app/state/packing';
import { writeLink } from '../../src/subjects/link';
import { openTrace } from '../../src/subjects/opening';
import { conditionText, parseCondition } from '../../src/trace/conditions';
import { TOP_LEVEL } from '../../src/trace/model';
import { Recorder } from '../../src/trace/recorder';
import { appAt } from './browser';

const python = (code: string) => ({ language: 'python', code, input: '' }) as const;
const FACT = `def fact(n):
    if n == 0:
        return 1
    return n * fact(n - 1)
print(fact(3))
`;
const FIB = `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
print(fib(4))
`;

/** Runs the editor's program, as an engine that passes each line once would. */
function run(own) {
  const { program } = own.draft;
  const recorder = new Recorder({ share: false });
  recorder.enter(TOP_LEVEL, {}, { kind: 'call', site: 1 });
  program.code.split('\n').forEach((line, index) => {
    if (line) recorder.step({ kind: 'line', site: index + 1 });
  });
  const source = { kind: 'program', ...program } as const;
  own.show(openTrace({ source, root: recorder.finish(), ending: { reason: 'stopped' } }));
  return own.session.breakpoints.map(({ site, condition }) =>
    `${program.code.split('\n')[site - 1].trim()} ${conditionText(condition)}`.trim(),
  );
}

const MARKED = ['return n * fact(n - 1) n = 2'];

async function markedFact() {
  const { code: own } = await appAt('');
  own.edit(python(FACT));
  run(own);
  own.session.setBreakpoint(4, parseCondition('n = 2'));
  return own;
}

const replace = (own, old, fresh) =>
  own.draft.edit({ code: own.draft.program.code.replace(old, fresh) });

test('a breakpoint follows its statement through edits, and goes with it', async () => {
  const own = await markedFact();
  replace(own, 'def', '# n!\n\ndef');
  expect(run(own)).toEqual(MARKED);
  replace(own, 'n * fact(n - 1)', 'fact(n - 1) * n');
  replace(own, '# n!\n', '');
  expect(run(own)).toEqual(['return fact(n - 1) * n n = 2']);
  replace(own, '    return fact(n - 1) * n\n', '');
  expect(run(own)).toEqual([]);
});

test('breakpoints stay with their program, in this tab and the next', async () => {
  const own = await markedFact();
  own.edit(python(FIB));
  expect(run(own)).toEqual([]);
  own.session.setBreakpoint(3);
  own.edit(python(FACT));
  expect(run(own)).toEqual(MARKED);
  const { code: other } = await appAt('');
  other.edit(python(FIB));
  expect(run(other)).toEqual(['return n']);
});

test('a breakpoint that was removed stays away', async () => {
  const own = await markedFact();
  own.session.toggleBreakpoint(4);
  replace(own, '3', '4');
  expect(run(own)).toEqual([]);
});

test('they pass to a revision that is pasted over the program, but not to another program', async () => {
  const own = await markedFact();
  own.draft.edit({ code: `import sys\n${FACT}print('done')\n` });
  expect(run(own)).toEqual(MARKED);
  own.draft.edit({ code: FIB });
  expect(run(own)).toEqual([]);
});

test('a link’s breakpoints follow an edit that is made before the first run', async () => {
  const app = await appAt(writeLink({ program: await pack(python(FACT)), break: '4,n = 2' }));
  replace(app.code, 'def', '\ndef');
  expect(run(app.code)).toEqual(MARKED);
});

test('of equal lines, each keeps its own place', () => {
  const before = 'if a:\n  return\nif b:\n  return\nif c:\n  return';
  const follow = followLines(before, before.replace('if a:\n  return\n', '').replace(/^/, '#\n'));
  expect([2, 4, 6].map(follow)).toEqual([undefined, 3, 5]);
});

test('a line is found wherever it is moved and however it is indented', () => {
  const lines = Array.from({ length: 12 }, (_, index) => `statement${index}`);
  fc.assert(
    fc.property(fc.shuffledSubarray(lines), fc.shuffledSubarray(lines), (before, after) => {
      const follow = followLines(before.join('\n'), after.map((line) => `\t${line}`).join('\r\n'));
      expect(before.map((_, index) => follow(index + 1))).toEqual(
        before.map((line) => after.indexOf(line) + 1 || undefined),
      );
    }),
  );
});
