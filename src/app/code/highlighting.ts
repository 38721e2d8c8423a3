import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { StreamParser } from '@codemirror/language';
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, ViewPlugin } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { descriptorOf } from '../../engines/languages';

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

const plainText: StreamParser<unknown> = { token: (stream) => (stream.skipToEnd(), null) };

let later: Record<string, StreamParser<unknown>> | undefined;

/** The text is plain until its language's mode arrives. */
function laterMode(language: string): Extension {
  const present = (): Extension => StreamLanguage.define(later?.[language] ?? plainText);
  if (later) return present();
  const mode = new Compartment();
  const fetcher = ViewPlugin.define((view) => {
    import('./later-modes').then(
      ({ LATER_MODES }) => {
        later = LATER_MODES;
        view.dispatch({ effects: mode.reconfigure(present()) });
      },
      () => undefined,
    );
    return {};
  });
  return [mode.of(present()), fetcher];
}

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
export function codeLook(language?: string): Extension {
  const parser = language === 'pseudocode' ? pseudocode : descriptorOf(language)?.highlighting;
  const mode =
    language && !parser ? laterMode(language) : StreamLanguage.define(parser ?? plainText);
  return [mode, syntaxHighlighting(colours), theme];
}
