import { createServer } from 'vite';
import type * as Study from '../tests/mutants/study';
import { en } from '../src/wording/en';
import { report, type Budget } from './report';

const LANGUAGES = ['python', 'javascript', 'cpp'] as const;
const NONE: Budget = { under: 1 };
const EXPECTED: Study.Fate[] = [
  'not compiled',
  'failing otherwise',
  'equivalent',
  'blamed rightly',
];

async function tally(module: typeof Study, language: (typeof LANGUAGES)[number]): Promise<void> {
  const outcomes = [];
  for (const mutant of module.mutantsIn(language)) {
    const { run, explain, ...outcome } = await module.study(mutant);
    const kinds = run?.subject.findings.map(({ kind }) => kind).join(', ');
    outcomes.push({
      ...outcome,
      failure: run && `${run.trace.ending.reason}, ${kinds || 'no finding'}`,
    });
    if (!EXPECTED.includes(outcome.fate))
      console.log(
        `  ${outcome.fate}: ${mutant.example}, line ${mutant.change}\n    ${explain?.(en)}`,
      );
  }
  const count = (...fates: Study.Fate[]): number =>
    outcomes.filter(({ fate }) => fates.includes(fate)).length;
  const say = (name: string, value: number, budget?: Budget, unit = ''): void =>
    report(`mutants, ${language}: ${name}`, value, unit, budget);
  const wrong = count('blamed rightly', 'declined', 'missed', 'misblamed');

  say('made', outcomes.length - count('not compiled'));
  say('failing otherwise', count('failing otherwise'));
  const failures = outcomes.flatMap(({ failure }) => failure ?? []).sort();
  for (const failure of new Set(failures))
    say(`  ${failure}`, failures.filter((other) => other === failure).length);
  say('equivalent', count('equivalent', 'doubted'));
  say('  not found right', count('doubted'), NONE);
  say('wrong', wrong);
  say('  blamed rightly', count('blamed rightly'));
  say(
    '  blamed rightly, as a share',
    (100 * count('blamed rightly')) / wrong,
    { atLeast: 95 },
    '%',
  );
  say('  declined', count('declined'));
  say('  found right', count('missed'), NONE);
  say('  misblamed', count('misblamed'), NONE);
  say('most questions', Math.max(...outcomes.map(({ questions = 0 }) => questions)));
}

/** `MUTANTS=python,cpp` keeps to some languages. */
export async function mutants(): Promise<void> {
  // The engines import what only Vite provides, and some of it late.
  const server = await createServer({
    configFile: false,
    server: { middlewareMode: true, watch: null, ws: false },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const module = (await server.ssrLoadModule('/tests/mutants/study.ts')) as typeof Study;
    for (const language of LANGUAGES)
      if (process.env.MUTANTS?.split(',').includes(language) ?? true) await tally(module, language);
  } finally {
    await server.close();
  }
}
