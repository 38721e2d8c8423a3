import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { StreamParser } from '@codemirror/language';
import { cpp, csharp, java } from '@codemirror/legacy-modes/mode/clike';
import { commonLisp } from '@codemirror/legacy-modes/mode/commonlisp';
import { javascript, typescript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { vb } from '@codemirror/legacy-modes/mode/vb';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Sheet } from '../state/sheet';

const PSEUDOCODE_KEYWORDS = /^(procedure|if|then|else|end|return|read|print|stop|not|or)$/;

const pseudocode: StreamParser<unknown> = {
  token(stream) {
    if (stream.match(/^"(\\.|[^"])*"/)) return 'string';
    if (stream.match(/^\d+/)) return 'number';
    if (stream.match(/^\w+/)) return PSEUDOCODE_KEYWORDS.test(stream.current()) ? 'keyword' : null;
    stream.next();
    return null;
  },
};

const PARSERS: Record<Sheet['language'], StreamParser<unknown>> = {
  text: { token: (stream) => (stream.skipToEnd(), null) },
  pseudocode,
  cpp,
  csharp,
  java,
  lisp: commonLisp,
  python,
  javascript,
  typescript,
  vb,
};

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName], color: 'var(--keyword)' },
  { tag: [tags.string, tags.number, tags.atom], color: 'var(--literal)' },
  { tag: [tags.comment, tags.meta], color: 'var(--muted)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '0.93rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: 'var(--code-leading)' },
  '.cm-content': { padding: '0 0 0.3rem', caretColor: 'var(--ink)' },
  '.cm-content:focus-visible': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
});

/** How code looks, in the code view and wherever it is edited. */
export function codeLook(language: Sheet['language']): Extension {
  return [StreamLanguage.define(PARSERS[language]), syntaxHighlighting(colours), theme];
}
