import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withBuiltApp } from '../scripts/preview';
import { IMPERA, MEMORY_PROBE, peakMegabytes } from './impera';
import { run } from './programs';
import { millisecondsOf, percentile, report } from './report';
import { LANGUAGES, workload, type Language } from './workload';

const ROUNDS = 5;
/** Merge sort of so many numbers takes just over a million steps. */
const MILLION_STEP_SIZE = 17_000;
/** How long a user types before pressing Run. */
const TYPING_MS = 8000;
const PROGRAM_WAS_CUT = 1;

/** Runs the command, and gives its peak memory in megabytes. */
function impera(args: string[], status = 0): number {
  const child = spawnSync(process.execPath, ['--import', MEMORY_PROBE, IMPERA, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (child.status !== status) throw new Error(`impera ${args.join(' ')}: ${child.stderr}`);
  return peakMegabytes(child.stderr);
}

function trace(name: string, language: Language, size: number, saved: string): void {
  impera(['trace', workload(name, language), '--input', String(size), '-o', saved]);
}

function savedSize(saved: string): void {
  for (const language of LANGUAGES) {
    trace('merge-sort', language, 1000, saved);
    const megabytes = statSync(saved).size / 1e6;
    report(`${language}: merge sort of 1,000 numbers, saved`, megabytes, 'MB', { under: 1.5 });
  }
}

function start(saved: string): void {
  const times = { python: [] as number[], javascript: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const language of LANGUAGES) {
      times[language].push(millisecondsOf(() => trace('one-line', language, 0, saved)));
    }
  }
  const [python, javascript] = [percentile(times.python, 50), percentile(times.javascript, 50)];
  report('Trace one line of Python, median', python, 'ms');
  report('Trace one line of JavaScript, median', javascript, 'ms');
  report('Python against JavaScript', python / javascript, '×', { under: 2 });
}

function memory(saved: string): void {
  trace('merge-sort', 'javascript', MILLION_STEP_SIZE, saved);
  // This fails if the trace is any shorter.
  impera(['at', saved, '--step', '1000000']);
  const exporting = impera(['export', saved, '--format', 'jsonl']);
  report('Export a million steps as jsonl, peak memory', exporting, 'MB', { under: 500 });

  const endless = ['trace', workload('fat-loop', 'javascript'), '-o', saved];
  const tracing = impera(endless, PROGRAM_WAS_CUT);
  report('Trace an endless loop of strings, peak memory', tracing, 'MB', { under: 1000 });
  report('Its saved trace', statSync(saved).size / 1e6, 'MB');
  report('Open that, peak memory', impera(['at', saved, '--step', '1']), 'MB', { under: 1000 });
}

function firstRun(): Promise<void> {
  return withBuiltApp(async (browser, url) => {
    for (const language of LANGUAGES) {
      const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
      // There is no JavaScript listing, and TypeScript runs on the same engine.
      await page.goto(`${url}#code=${language === 'python' ? language : 'typescript'}&lang=en`);
      await page.getByRole('button', { name: 'Edit this program' }).click();
      await page.getByRole('textbox', { name: 'Your program' }).press('Enter');
      await page.waitForTimeout(TYPING_MS);
      const seconds = await run(page, readFileSync(workload('fibonacci', language), 'utf8'), 5);
      report(`${language}: first Run of a small program, after typing`, seconds, 's', {
        under: 0.5,
      });
      await page.close();
    }
  });
}

export async function values(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'impera-'));
  try {
    for (const measure of [savedSize, start, memory]) measure(join(folder, 'run.impera.json'));
  } finally {
    rmSync(folder, { recursive: true });
  }
  await firstRun();
}
