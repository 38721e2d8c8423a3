import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'vitest';

/**
 * The path of a program on PATH, or in `folder`. Without it the test is skipped, except in CI,
 * where a skipped test would pass unseen.
 */
export function requireProgram(context: TestContext, name: string, folder?: string): string {
  const folders = [folder, ...(process.env.PATH ?? '').split(delimiter)];
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const found = folders.flatMap((place) => (place ? [join(place, file)] : [])).find(existsSync);
  return found ?? missing(context, name);
}

/** Ends a test that needs something this machine lacks. */
export function missing(context: TestContext, name: string): never {
  const reason = `${name} is not installed`;
  if (process.env.CI) throw new Error(reason);
  return context.skip(reason);
}
