import { describe, test, type TestContext } from 'vitest';
import { printListing } from '../../src/hanoi/listings';
import { BAD_COUNT } from '../../src/hanoi/listings/printer';
import { readSetup, type Setup, type SetupText } from '../../src/hanoi/setup';
import { solve } from '../../src/hanoi/solver';
import { VARIANTS } from '../../src/hanoi/variant';
import { keysOf } from '../../src/trace/names';
import { forEachStep } from '../../src/trace/walk';
import { TOOLCHAINS, type RunnableLanguage } from './compilers';
import { Workspace, type Outcome } from './workspace';

/** The base case alone, and a run deep enough for every peg to take every role. */
const DISK_COUNTS = [1, 5];

/** Compiling is the slow part, so each program tries an order, a route and names at once. */
const CHOICES: readonly SetupText[] = [
  { order: 'from,aux,to', pegs: String.raw`a"b\c,</script>,%_$#'`, to: '</script>' },
  { order: 'to,from,aux', pegs: '{0}%s,~a~%,`${x}`$&', from: '~a~%', variant: 'zero' },
  { order: 'to,aux,from', pegs: String.raw`\u0022,??/ ???=,*/\ `, from: '*/\\', to: '??/ ???=' },
  { order: 'aux,from,to', pegs: '“a”,‘b’„,＂c', variant: 'swapped-first' },
  { order: 'aux,to,from', pegs: '왼쪽,\\🗼\\,Țintă', from: 'Țintă', to: '왼쪽' },
  { variant: 'two-peg', from: '3', to: '2' },
];

const UNNAMED_MISTAKE: Setup = {
  ...readSetup({}),
  variant: { ...VARIANTS.zero, first: { from: 'to', to: 'aux', aux: 'from' }, place: 'after' },
};

function tracedOutput(setup: Setup): string {
  let text = '';
  forEachStep(solve(setup).root, ({ output }) => {
    if (typeof output !== 'object') return;
    text += `Move disk ${output.disk} from ${output.from} to ${output.to}\n`;
  });
  return text;
}

/** Compiles a setup's listing, and gives a way to run it on some input. */
async function compile(
  context: TestContext,
  language: RunnableLanguage,
  setup: Setup,
): Promise<(input: string) => Promise<Outcome>> {
  const workspace = new Workspace(context);
  const toolchain = TOOLCHAINS[language](context, workspace);
  workspace.write(toolchain.source, printListing(setup, language).text);
  const { status, stdout, stderr } = await workspace.run(toolchain.compile);
  context.expect(status, stdout + stderr).toBe(0);
  return (input) => workspace.run(toolchain.run, input);
}

describe.concurrent.each(keysOf(TOOLCHAINS))('the listing in %s', (language) => {
  async function expectTracedMoves(context: TestContext, setup: Setup): Promise<void> {
    const run = await compile(context, language, setup);
    for (const disks of DISK_COUNTS) {
      const stdout = tracedOutput({ ...setup, disks });
      context.expect(await run(`${disks}\n`)).toMatchObject({ status: 0, stdout });
    }
  }

  test.for(keysOf(VARIANTS).filter((variant) => variant !== 'no-base'))(
    'prints the traced moves of %s',
    (variant, context) => expectTracedMoves(context, readSetup({ variant })),
  );

  test('compiles without a base case, though it would never end', async (context) => {
    await compile(context, language, readSetup({ variant: 'no-base' }));
  });

  test.for(CHOICES)('prints the traced moves given %j', (choices, context) =>
    expectTracedMoves(context, readSetup(choices)),
  );

  test('prints the traced moves of a mistake that has no name', (context) =>
    expectTracedMoves(context, UNNAMED_MISTAKE));

  test('refuses anything but a whole number of 1 or more', async (context) => {
    const run = await compile(context, language, readSetup({}));
    for (const input of ['0\n', '-2\n', 'three\n', '2.5\n', '3x\n', '']) {
      const { status, stdout, stderr } = await run(input);
      context.expect({ status, stdout }, input).toEqual({ status: 1, stdout: '' });
      context.expect(stderr, input).toContain(BAD_COUNT);
    }
  });
});
