import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { Collector } from '../src/engines/collector';
import type { Engine } from '../src/engines/engine';
import { report } from './report';
import { LANGUAGES, workload, type Language } from './workload';

/** Each program's size, and a tenth of it. A table's size is its side. */
const SIZES = {
  'merge-sort': [10_000, 1000],
  quicksort: [10_000, 1000],
  'search-tree': [1000, 100],
  table: [100, 32],
} as const;
const FIBONACCI = 22;
/** A short run is repeated for this long, or this often. */
const SAMPLE_MICROSECONDS = 1_500_000;
const MOST_ROUNDS = 7;

interface Cost {
  readonly microseconds: number;
  readonly steps: number;
}

/** The cost of tracing a program and collecting its steps, in processor time: load sways that least. */
function costOnce(engine: Engine, language: Language, name: string, size: number): Cost {
  const code = readFileSync(workload(name, language), 'utf8');
  const source = { kind: 'program', language, code, input: String(size) } as const;
  const start = process.cpuUsage();
  const collector = new Collector(source);
  engine.run(source, (batch) => collector.add(batch), { readInput: () => source.input });
  const { ending, root } = collector.finish({ reason: 'crashed' });
  const { user, system } = process.cpuUsage(start);
  if (ending.reason !== 'finished') throw new Error(`${name}: ${JSON.stringify(ending)}`);
  return { microseconds: user + system, steps: Number(root.totals.steps) };
}

function lowestCost(run: () => Cost): Cost {
  let lowest = run();
  for (
    let round = 1;
    round < MOST_ROUNDS && round * lowest.microseconds < SAMPLE_MICROSECONDS;
    round++
  ) {
    const cost = run();
    if (cost.microseconds < lowest.microseconds) lowest = cost;
  }
  return lowest;
}

export async function steps(): Promise<void> {
  for (const language of LANGUAGES) {
    // Through Vite, since an engine imports its tracer as text.
    const { module } = await runnerImport<{ startEngine(): Promise<Engine> }>(
      `./src/engines/${language}/engine.ts`,
    );
    const engine = await module.startEngine();

    /** Less the cost of a run of size 1, which would make a small run's steps look dear. */
    function stepCost(name: string, size: number): number {
      const fixed = lowestCost(() => costOnce(engine, language, name, 1));
      const whole = lowestCost(() => costOnce(engine, language, name, size));
      return (whole.microseconds - fixed.microseconds) / (whole.steps - fixed.steps);
    }

    // The host compiles the engine's hot code during the first run.
    costOnce(engine, language, 'merge-sort', 1000);
    const plain = stepCost('fibonacci', FIBONACCI);
    report(`${language}: a step of Fibonacci`, plain, 'µs');
    for (const [name, [size, tenth]] of Object.entries(SIZES)) {
      const cost = stepCost(name, size);
      const subject = `${language}: a step of ${name}`;
      report(`${subject} against Fibonacci`, cost / plain, '×', { under: 3 });
      report(`${subject} against a tenth`, cost / stepCost(name, tenth), '×', { under: 1.5 });
    }
  }
}
