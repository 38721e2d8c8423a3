import type { StreamParser } from '@codemirror/language';
import { c, cpp, csharp, java } from '@codemirror/legacy-modes/mode/clike';
import { commonLisp } from '@codemirror/legacy-modes/mode/commonlisp';
import { vb } from '@codemirror/legacy-modes/mode/vb';

/** For the languages that the first screen does without. */
export const LATER_MODES: Record<string, StreamParser<unknown>> = {
  c,
  cpp,
  csharp,
  java,
  lisp: commonLisp,
  vb,
};
