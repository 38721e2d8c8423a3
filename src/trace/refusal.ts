/**
 * Every way to refuse a user's input: a code and the values that explain it. A module declares
 * its own problems by adding to this interface, and each catalogue must then word them.
 */
export interface Problems {
  'number-unreadable': { text: string; unit: 'step' | 'move'; last: bigint };
}

export type Problem = { [Code in keyof Problems]: { code: Code } & Problems[Code] }[keyof Problems];

/** The user's input is at fault, not the program. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

/** The problem behind a caught error. Anything but a refusal is a bug, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}
