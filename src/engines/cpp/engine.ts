import { Refusal } from '../../trace/refusal';
import type { Engine, EngineEvent } from '../engine';
import { instrument } from './ir/instrument';
import type { Plan } from './ir/plan';
import { execute } from './run/execute';
import type { Facts } from './run/process';
import { bulkLinesIn } from './source/bulk';
import { testsIn } from './source/conditions';
import { Outline } from './source/outline';
import { fieldReachesIn } from './source/reach';
import type { Dialect } from './toolchain/commands';
import { compile, link } from './toolchain/compile';
import { Draft } from './toolchain/draft';
import { loadToolchain, openInstalled, type Open } from './toolchain/load';
import { notationOf } from './values/shapes';

function refuseThreads({ tokens }: Outline): void {
  const start = tokens.all.find(
    ({ text }, at) =>
      text === 'pthread_create' ||
      (/^(j?thread|async)$/.test(text) &&
        (tokens.text(at - 1) === '::' ||
          /^\w+ [({]$/.test(tokens.texts(at + 1, at + 2).join(' ')))),
  );
  if (start) throw new Refusal({ code: 'untraceable', feature: 'threads', line: start.line });
}

function factsOf(outline: Outline, plan: Plan, dialect: Dialect): Facts {
  const own = new Set(plan.routines.flatMap(({ name }) => name.split('.')));
  const syntax = {
    subscripts: plan.subscripts,
    tests: testsIn(outline),
    bulk: bulkLinesIn(outline, own),
  };
  const opening: EngineEvent[] = [
    ['notation', notationOf(dialect)],
    ['syntax', syntax],
  ];
  return { plan, reaches: fieldReachesIn(outline.tokens), opening };
}

/** Starts clang. A browser must say how to open its files. */
export async function startEngine(open: Open = openInstalled): Promise<Engine> {
  const toolchain = await loadToolchain(open);
  return {
    async run(source, report, surroundings) {
      const dialect = source.language === 'c' ? 'c' : 'cpp';
      const [outline, draft] = [new Outline(source.code), new Draft(source, dialect)];
      refuseThreads(outline);
      const compiled = await compile(toolchain, draft, dialect);
      const { assembly, plan } = instrument(compiled, { dialect, draft, outline });
      const binary = await link(toolchain, assembly, outline.tokens);
      if (binary)
        await execute(binary, factsOf(outline, plan, dialect), report, () =>
          surroundings.readInput(),
        );
      else report(JSON.stringify([['end', { reason: 'memory-limit' }]] satisfies EngineEvent[]));
      return true;
    },
  };
}
