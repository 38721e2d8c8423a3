import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Engine } from '../../src/engines/engine';

/** A folder of these files, for the length of a test. */
export function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'impera-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Runs programs on an engine, and like the product starts another when it is spent. */
export function hostOf(start: () => Promise<Engine>, usualLanguage: string) {
  let started: Promise<Engine> | undefined;
  return async (code: string, { input = '', folder = undefined, ...rest } = {}) => {
    const engine = await (started ??= start());
    const events = [];
    let reads = 0;
    const isReusable = engine.run(
      { kind: 'program', language: usualLanguage, code, input: '', ...rest },
      (batch) => events.push(...JSON.parse(batch)),
      { folder, readInput: () => (reads++, input) },
    );
    if (!isReusable) started = undefined;
    const of = (...kinds: string[]) => events.filter(([kind]) => kinds.includes(kind));
    return {
      reads,
      writes: of('write').map((write) => write.slice(2)),
      ending: events.at(-1)[1],
      calls: of('call')
        .slice(1)
        .map((call) => call[2]),
      output: of('line', 'return', 'yield', 'throw')
        .map((step) => step[2] || '')
        .join(''),
      errors: of('stderr')
        .map(([, text]) => text)
        .join(''),
    };
  };
}
