import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { Collector } from '../../src/engines/collector';
import type { Engine, EngineEvent } from '../../src/engines/engine';
import { languageOfFile } from '../../src/engines/languages';
import { openTrace } from '../../src/subjects/opening';
import { mistakesMeantIn, mistakesOf } from '../support/mistakes';
import { requireProgram } from '../toolchains/programs';
import { firstFault } from './compare';
import { randomPrograms, type Grammar } from './random-programs';
import { testify, type StandingWitness, type Witness } from './witness';

const INPUT = '3\n12 18\n';
const RANDOM_RUNS = 30;

interface Candidate {
  /** Also the name of its folders of examples and of fixtures. */
  language: string;
  startEngine(): Promise<Engine>;
  witness: Witness | StandingWitness;
  grammar: Grammar;
  /** How many random programs to try, if that is not the usual number. */
  randomRuns?: number;
  /** The fixtures that run otherwise under a witness. */
  unwitnessed?: string[];
  /** Makes a deep fixture shallow, since full snapshots cost the square of its depth. */
  scaleDown?(code: string): string;
}

function programsOf(language: string): string[] {
  const fixtures = `tests/fixtures/programs/${language}`;
  const folders = [`src/engines/${language}/examples`, fixtures, `${fixtures}/values`];
  return folders.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => join(folder, name)),
  );
}

/** Holds an engine to its witness, at every step of every program. */
export function conform(candidate: Candidate): void {
  const { language, startEngine, witness, grammar, unwitnessed, scaleDown } = candidate;
  const randomRuns = Number(process.env.RANDOM_PROGRAMS ?? candidate.randomRuns ?? RANDOM_RUNS);
  let engine: Engine | undefined;
  // The host comes first, since an engine may need it too.
  beforeEach(async (context) => {
    requireProgram(context, witness.host);
    engine ??= await startEngine();
  }, 120_000);

  /** C's programs lie among C++'s, and are told by their endings. */
  async function record(code: string, path = '') {
    const source = {
      kind: 'program',
      language: languageOfFile(path) ?? language,
      code,
      input: INPUT,
    };
    const moments = testify(witness, source);
    const events: EngineEvent[] = [];
    const report = (batch) => events.push(...JSON.parse(batch));
    const isReusable = await engine.run(source, report, { readInput: () => INPUT });
    if (!isReusable) engine = await startEngine();
    return { source, events, moments: await moments };
  }

  function traceOf({ source, events }) {
    const collector = new Collector(source);
    collector.add(JSON.stringify(events));
    return collector.finish({ reason: 'crashed' });
  }

  const faultOf = (run): string | undefined => firstFault(traceOf(run), run.moments);

  const paths = programsOf(language).filter(
    (path) => !unwitnessed?.some((name) => path.endsWith(name)),
  );
  test.for(paths)('every step of %s is true, and so are its findings', async (path) => {
    const code = readFileSync(path, 'utf8');
    const run = await record(scaleDown?.(code) ?? code, path);
    expect(faultOf(run)).toBeUndefined();
    expect(mistakesOf(openTrace(traceOf(run)))).toEqual(mistakesMeantIn(path));
  });

  test('every step of a random program is true', { timeout: randomRuns * 20_000 }, async () => {
    const property = fc.asyncProperty(randomPrograms(grammar), async (code) => {
      const fault = faultOf(await record(code));
      if (fault) throw new Error(`${fault}\n\n${code}`);
    });
    await fc.assert(property, { numRuns: randomRuns, includeErrorInReport: true });
  });

  test('a write that is dropped, or comes a step late, is caught', async () => {
    const path = paths.find((each) => each.includes('stale.'));
    const run = await record(readFileSync(path, 'utf8'));
    const writes = run.events.flatMap(([kind], index) => (kind === 'write' ? [index] : []));
    expect(writes.length).toBeGreaterThan(2);
    for (const index of writes) {
      const dropped = run.events.toSpliced(index, 1);
      const step = dropped.findIndex(([kind], at) => at >= index && /line|return/.test(kind));
      const late = dropped.toSpliced(step + 1, 0, run.events[index]);
      for (const events of [dropped, late]) {
        expect(faultOf({ ...run, events })).toMatch(/data\[\d\] is shown as \d, but is \d/);
      }
    }
  });
}
