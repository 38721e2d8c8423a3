import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { Collector } from '../src/engines/collector';
import type { Engine } from '../src/engines/engine';
import { IMPERA } from './impera';
import { millisecondsOf, percentile, report } from './report';

const ROUNDS = 5;
const SMALL = '8';
const FIBONACCI = 25;
const NUMBERS = 10_000;

const workload = (name: string): string => join(import.meta.dirname, 'workloads', `${name}.java`);

function wholeCommand(saved: string): void {
  const file = workload('merge-sort');
  const timeOf = (program: string, ...args: string[]): number =>
    millisecondsOf(() => execFileSync(program, args, { input: SMALL }));
  const rounds = Array.from({ length: ROUNDS }, () => ({
    plain: timeOf('java', file),
    traced: timeOf(process.execPath, IMPERA, 'trace', file, '-o', saved),
  }));
  const median = (way: 'plain' | 'traced'): number =>
    percentile(
      rounds.map((round) => round[way]),
      50,
    );
  report('java: a small program, plain, median', median('plain'), 'ms');
  report('java: the same traced, median', median('traced'), 'ms');
  report('java: traced against plain', median('traced') / median('plain'), '×', { under: 2.5 });
}

/** From the first batch to the last, which leaves javac out. By the clock, as two processes work. */
async function microsecondsPerStep(engine: Engine, name: string, size: number): Promise<number> {
  const code = readFileSync(workload(name), 'utf8');
  const source = { kind: 'program', language: 'java', code, input: String(size) } as const;
  const collector = new Collector(source);
  let start: number | undefined;
  function collect(batch: string): void {
    start ??= performance.now();
    collector.add(batch);
  }
  await engine.run(source, collect, { readInput: () => source.input });
  if (collector.ending?.reason !== 'finished' || start === undefined)
    throw new Error(`${name}: ${JSON.stringify(collector.ending)}`);
  return (1000 * (performance.now() - start)) / collector.steps;
}

/** The programs take turns, so that a change of load sways them alike. */
async function stepCosts(engine: Engine): Promise<void> {
  let plain = Infinity;
  const lowest = new Map(['merge-sort', 'quicksort', 'tally'].map((name) => [name, Infinity]));
  for (let round = 0; round < ROUNDS; round++) {
    plain = Math.min(plain, await microsecondsPerStep(engine, 'fibonacci', FIBONACCI));
    for (const [name, cost] of lowest)
      lowest.set(name, Math.min(cost, await microsecondsPerStep(engine, name, NUMBERS)));
  }
  report('java: a step of Fibonacci', plain, 'µs');
  for (const [name, cost] of lowest)
    report(`java: a step of ${name} against Fibonacci`, cost / plain, '×', { under: 3 });
}

export async function java(): Promise<void> {
  // Through Vite, since the engine imports its tracer as text.
  const { module } = await runnerImport<{ startEngine(): Promise<Engine> }>(
    './src/engines/java/engine.ts',
  );
  const engine = await module.startEngine();
  const folder = mkdtempSync(join(tmpdir(), 'impera-'));
  try {
    wholeCommand(join(folder, 'run.impera.json'));
  } finally {
    rmSync(folder, { recursive: true });
  }
  await stepCosts(engine);
}
