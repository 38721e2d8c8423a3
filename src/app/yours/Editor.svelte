<script lang="ts" module>
  /** Each editor's last text and its history, so that a change can still be undone after a run. */
  const left: Record<string, { doc: string } | undefined> = {};
</script>

<script lang="ts">
  import {
    defaultKeymap,
    history,
    historyField,
    historyKeymap,
    indentWithTab,
  } from '@codemirror/commands';
  import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
  import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
  import {
    Decoration,
    EditorView,
    highlightSpecialChars,
    keymap,
    lineNumbers,
  } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { descriptorOf } from '../../engines/languages';
  import { clamp } from '../../trace/lists';
  import { lineAt } from '../code/decorations';
  import { codeLook } from '../code/highlighting';

  interface Props {
    label: string;
    /** Absent for text that is not code. */
    language?: string;
    text: string;
    /** Counting from 1. */
    fault?: { line: number; column?: number };
    onedit: (text: string) => void;
    onrun: () => void;
  }

  const KEPT_FIELDS = { history: historyField };

  const { label, language, text, fault, onedit, onrun }: Props = $props();

  function offsetOf(doc: Text, { line, column = 1 }: NonNullable<Props['fault']>): number {
    const { from, to } = lineAt(doc, line);
    return clamp(from + column - 1, from, Math.max(to - 1, from));
  }

  function markFault(doc: Text, offset: number): Extension {
    const { from, to } = doc.lineAt(offset);
    const marks = [Decoration.line({ class: 'faulty' }).range(from)];
    if (offset < to) marks.push(Decoration.mark({ class: 'fault' }).range(offset, offset + 1));
    return EditorView.decorations.of(Decoration.set(marks));
  }

  const editor: Attachment<HTMLElement> = (parent) => {
    const [look, marked] = [new Compartment(), new Compartment()];
    /** The text that the editor and its owner last agreed on. */
    let agreed = untrack(() => text);
    const name = untrack(() => label);
    const config = {
      doc: agreed,
      extensions: [
        lineNumbers(),
        history(),
        highlightSpecialChars(),
        bracketMatching(),
        indentOnInput(),
        keymap.of([
          { key: 'Mod-Enter', run: () => (onrun(), true) },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        look.of([]),
        marked.of([]),
        // A mark would point at the wrong place, or past the end, once the text has changed.
        EditorState.transactionExtender.of(({ docChanged }) =>
          docChanged ? { effects: marked.reconfigure([]) } : null,
        ),
        EditorView.updateListener.of(({ state, transactions }) => {
          const typed = transactions.some(
            (change) => change.docChanged && !change.isUserEvent('replace'),
          );
          if (typed) onedit((agreed = state.doc.toString()));
        }),
        // A dropped file is the page's to open.
        EditorView.domEventHandlers({
          drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
        }),
      ],
    };
    const state =
      left[name]?.doc === agreed
        ? EditorState.fromJSON(left[name], config, KEPT_FIELDS)
        : EditorState.create(config);
    const view = new EditorView({ parent, state });
    $effect(() => {
      const indent = indentUnit.of(descriptorOf(language)?.indent ?? '  ');
      const named = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
      view.dispatch({ effects: look.reconfigure([codeLook(language), indent, named]) });
    });
    $effect(() => {
      if (text === agreed) return;
      agreed = text;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        userEvent: 'replace',
      });
    });
    $effect(() => {
      const { doc } = view.state;
      if (!fault) return view.dispatch({ effects: marked.reconfigure([]) });
      const anchor = offsetOf(doc, fault);
      view.dispatch({
        effects: marked.reconfigure(markFault(doc, anchor)),
        selection: { anchor },
        scrollIntoView: true,
      });
    });
    return () => {
      left[name] = view.state.toJSON(KEPT_FIELDS);
      view.destroy();
    };
  };
</script>

<div {@attach editor}></div>

<style>
  div {
    flex: 1 1 0;
    min-height: 0;
  }
  div :global {
    .cm-editor {
      font-size: 1.05rem;
    }
    .cm-lineNumbers .cm-gutterElement {
      padding: 0 0.6rem 0 0.8rem;
    }
    .faulty {
      background: var(--danger-soft);
    }
    .fault {
      border-bottom: 3px solid var(--danger);
    }
  }
</style>
