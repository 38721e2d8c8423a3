import type { StreamParser } from '@codemirror/language';
import { cpp, csharp, java } from '@codemirror/legacy-modes/mode/clike';
import { commonLisp } from '@codemirror/legacy-modes/mode/commonlisp';
import { vb } from '@codemirror/legacy-modes/mode/vb';

/** The solver is also shown in these languages, which do not run here. */
export const LISTED_MODES: Record<string, StreamParser<unknown>> = {
  cpp,
  csharp,
  java,
  lisp: commonLisp,
  vb,
};
