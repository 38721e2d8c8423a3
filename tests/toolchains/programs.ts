import type { TestContext } from 'vitest';
import { findProgram } from '../support/programs';

/**
 * The path of a program on PATH, or in `folder`. Without it the test is skipped, except in CI,
 * where a skipped test would pass unseen.
 */
export function requireProgram(context: TestContext, name: string, folder?: string): string {
  return findProgram(name, folder) ?? missing(context, name);
}

/** Ends a test that needs something this machine lacks. */
export function missing(context: TestContext, name: string): never {
  const reason = `${name} is not installed`;
  if (process.env.CI) throw new Error(reason);
  return context.skip(reason);
}
