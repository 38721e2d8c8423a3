import type { StreamParser } from '@codemirror/language';

/** All that Impera knows of a language that it runs. */
export interface LanguageDescriptor {
  readonly name: string;
  /** Of its files' names, without the point. A download takes the first. */
  readonly endings: readonly [string, ...string[]];
  /** The folder whose `engine.ts` exports `startEngine`, and whose `worker.ts` does so in a browser. */
  readonly engine: string;
  /** A compiler checks it first, and it starts at `main`, whose place a call takes. */
  readonly isCompiled?: boolean;
  /** Its engine needs what is installed on the user's machine, so it has no `worker.ts`. */
  readonly needsCommand?: boolean;
  /** Only for those of the first screen. The code view fetches the others' on first use. */
  readonly highlighting?: StreamParser<unknown>;
  readonly indent: string;
  /** That of its files in the engine's `examples` folder, if it has any. */
  readonly exampleEnding?: string;
  /** Its one group is a string or a comment, where any character is welcome. */
  readonly freeText: RegExp;
  /** The first of its groups to match is a function's name. */
  readonly functionName: RegExp;
  /** What only this language would write. */
  readonly sign: RegExp;
}

export const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
