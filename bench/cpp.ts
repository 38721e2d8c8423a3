import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { withBuiltApp } from '../scripts/preview';
import { Collector } from '../src/engines/collector';
import type { Engine } from '../src/engines/engine';
import { printListing } from '../src/hanoi/listings';
import { readSetup } from '../src/hanoi/setup';
import { run } from './programs';
import { percentile, report } from './report';

const [ROUNDS, STEP_ROUNDS] = [5, 3];
const DISKS = 16;
const SIZES = { fibonacci: 25, 'merge-sort': 10_000, quicksort: 10_000, memo: 10_000 };

const workload = (name: string): string =>
  readFileSync(join(import.meta.dirname, 'workloads', `${name}.cpp`), 'utf8');

async function medianOf(measure: () => Promise<number>): Promise<number> {
  const values = [];
  for (let round = 0; round < ROUNDS; round++) values.push(await measure());
  return percentile(values, 50);
}

/** Timed from the program's request for input, which leaves the compiler out and any rehearsal in. */
async function steps(): Promise<void> {
  // Through Vite, since tsx slows every closure down to keep its name.
  const { module } = await runnerImport<{ startEngine(): Promise<Engine> }>(
    './tests/support/cpp.ts',
  );
  const engine = await module.startEngine();
  const costs = new Map<string, number>();
  // They take turns, so that other work on the machine falls on all alike.
  for (let round = 0; round < STEP_ROUNDS; round++) {
    for (const [name, size] of Object.entries(SIZES)) {
      const code = workload(name);
      const collector = new Collector({ kind: 'program', language: 'cpp', code, input: '' });
      let start = 0;
      await engine.run(collector.source, (batch) => collector.add(batch), {
        readInput: () => ((start = performance.now()), String(size)),
      });
      if (collector.ending?.reason !== 'finished') throw new Error(`${name} did not finish`);
      const cost = (1000 * (performance.now() - start)) / collector.steps;
      costs.set(name, Math.min(cost, costs.get(name) ?? cost));
    }
  }
  const [[, plain], ...others] = costs;
  report('cpp: a step of Fibonacci', plain, 'µs');
  for (const [name, cost] of others)
    report(`cpp: a step of ${name} against Fibonacci`, cost / plain, '×', { under: 3 });
}

export async function cpp(): Promise<void> {
  await withBuiltApp(async (browser, url) => {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(`${url}#code=cpp&lang=en`);
    await page.getByRole('button', { name: 'Edit this program' }).click();
    const listing = printListing(readSetup({}), 'cpp').text;
    report("cpp: first run, with the engine's start", await run(page, listing, 3), 's');
    async function again(code: string, input: number): Promise<number> {
      await page.getByRole('button', { name: 'Edit', exact: true }).click();
      return run(page, code, input);
    }
    const sort = await medianOf(() => again(workload('merge-sort'), 8));
    report('cpp: 30 lines with a vector, ready to step', sort, 's', { under: 2.5 });
    const hanoi = await medianOf(() => again(listing, DISKS));
    report(`cpp: ${DISKS} disks ready to step`, hanoi, 's', { under: 5 });
  });
  await steps();
}
