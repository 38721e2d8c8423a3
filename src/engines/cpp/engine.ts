import type { ProgramSource } from '../../trace/program';
import { Refusal } from '../../trace/refusal';
import type { Engine, EngineEvent } from '../engine';
import { Sections } from '../wasm/binary';
import { instrument } from './ir/instrument';
import { execute, type Program } from './run/execute';
import { bulkLinesIn } from './source/bulk';
import { testsIn } from './source/conditions';
import { Outline } from './source/outline';
import { fieldReachesIn } from './source/reach';
import { compile, link, type Toolchain } from './toolchain/compile';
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

async function build(toolchain: Toolchain, source: ProgramSource): Promise<Program | undefined> {
  const dialect = source.language === 'c' ? 'c' : 'cpp';
  const [outline, draft] = [new Outline(source.code), new Draft(source, dialect)];
  refuseThreads(outline);
  const { assembly, plan } = instrument(await compile(toolchain, draft, dialect), {
    dialect,
    draft,
    outline,
  });
  const lineOf = (name: string): number | undefined =>
    outline.tokens.all.findLast(({ text }) => text === name)?.line;
  const binary = await link(toolchain, assembly, lineOf);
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
  return (
    binary && {
      sections: Sections.of(binary),
      plan,
      reaches: fieldReachesIn(outline.tokens),
      opening,
    }
  );
}

/** Starts clang. A browser must say how to open its files. */
export async function startEngine(open: Open = openInstalled): Promise<Engine> {
  const toolchain = await loadToolchain(open);
  return {
    async run(source, report, surroundings) {
      const program = await build(toolchain, source);
      if (program) await execute(program, report, () => surroundings.readInput());
      else report(JSON.stringify([['end', { reason: 'memory-limit' }]] satisfies EngineEvent[]));
      return true;
    },
  };
}
