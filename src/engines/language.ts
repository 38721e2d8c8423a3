import type { StreamParser } from '@codemirror/language';

/** All that Impera knows of a language that it runs. */
export interface LanguageDescriptor {
  readonly name: string;
  /** Of its files' names, without the point. A download takes the first. */
  readonly endings: readonly [string, ...string[]];
  /** The folder whose `engine.ts` exports `startEngine`, and whose `worker.ts` does so in a browser. */
  readonly engine: string;
  readonly highlighting: StreamParser<unknown>;
  readonly indent: string;
  /** The code of each example, by its file's path. */
  readonly examples: Readonly<Record<string, string>>;
  /** Its one group is a string or a comment, where any character is welcome. */
  readonly freeText: RegExp;
  /** The first of its groups to match is a function's name. */
  readonly functionName: RegExp;
  /** What only this language would write. */
  readonly sign: RegExp;
}

export const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
