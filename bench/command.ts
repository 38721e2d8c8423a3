import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IMPERA, MEMORY_PROBE, peakMegabytes } from './impera';
import { millisecondsOf, percentile, report } from './report';

const ROUNDS = 5;
const NEWLINE = 10;

const PLAIN_PROGRAM = `#include <cstdio>
#include <cstdlib>
void hanoi(int n, char from, char to, char aux) {
  if (n == 0) return;
  hanoi(n - 1, from, aux, to);
  std::printf("%c %c\\n", from, to);
  hanoi(n - 1, aux, to, from);
}
int main(int, char** args) { hanoi(std::atoi(args[1]), 'A', 'C', 'B'); }
`;

const movesArguments = (disks: string): string[] => [
  IMPERA,
  'moves',
  disks,
  '--template',
  '{from} {to}',
];

function timeDiscarding(program: string, args: string[]): number {
  return millisecondsOf(() => execFileSync(program, args, { stdio: 'ignore' }));
}

function race(plain: string): void {
  const ours = execFileSync(process.execPath, movesArguments('17'));
  if (!ours.equals(execFileSync(plain, ['17']))) throw new Error('The two print different moves');
  const times = { plain: [] as number[], impera: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    times.plain.push(timeDiscarding(plain, ['25']));
    times.impera.push(timeDiscarding(process.execPath, movesArguments('25')));
  }
  const [theirTime, ourTime] = [percentile(times.plain, 50), percentile(times.impera, 50)];
  report('Moves of 25 disks, C++ with printf, median', theirTime, 'ms');
  report('Moves of 25 disks, impera, median', ourTime, 'ms');
  report('impera moves against C++', theirTime / ourTime, '×', { atLeast: 10 });
}

function againstCpp(): void {
  if (spawnSync('g++', ['--version']).error) return console.log('Skipped the C++ race: no g++');
  const folder = mkdtempSync(join(tmpdir(), 'impera-'));
  try {
    const plain = join(folder, 'plain');
    execFileSync('g++', ['-O2', '-x', 'c++', '-', '-o', plain], { input: PLAIN_PROGRAM });
    race(plain);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Times the whole process, start-up included, and counts the lines that come out of its pipe. */
async function streaming(format: string, disks: number): Promise<void> {
  const args = ['--import', MEMORY_PROBE, IMPERA, 'export', String(disks), '--format', format];
  const start = performance.now();
  const child = spawn(process.execPath, args);
  let lines = 0;
  let stderr = '';
  child.stdout.on('data', (bytes: Buffer) => {
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) lines++;
  });
  child.stderr.on('data', (text) => (stderr += text));
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(stderr);
  const rate = lines / ((performance.now() - start) / 1000);
  const name = `${format} at ${disks} disks`;
  // At 16 disks most of the time is Node's start, which says nothing of streaming.
  report(name, rate, 'lines/s', disks === 20 ? { atLeast: 500_000 } : undefined);
  report(`${name}, peak memory`, peakMegabytes(stderr), 'MB', { under: 200 });
}

export async function command(): Promise<void> {
  againstCpp();
  for (const format of ['csv', 'jsonl']) {
    for (const disks of [16, 20]) await streaming(format, disks);
  }
}
