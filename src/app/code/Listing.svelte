<script lang="ts">
  import { EditorState } from '@codemirror/state';
  import { EditorView, lineNumbers } from '@codemirror/view';
  import type { Attachment } from 'svelte/attachments';
  import type { Sheet } from '../../subjects/run';
  import { needTeller } from '../ui/need';
  import { foldAround, setMarks, shownMarks, type ShownMarks } from './decorations';
  import { codeLook } from './highlighting';
  import { scrollIntoSight } from './in-sight';

  interface Props {
    sheet: Sheet;
    marks: ShownMarks;
    label: string;
    unfolded: boolean;
    ongutter: (line: number) => void;
  }

  const { sheet, marks, label, unfolded, ongutter }: Props = $props();

  const gutter = lineNumbers({
    domEventHandlers: {
      click(view, block) {
        ongutter(view.state.doc.lineAt(block.from).number);
        return true;
      },
    },
  });

  const tellNeed = needTeller();
  let room = $state<DOMRectReadOnly>();

  const editor: Attachment<HTMLElement> = (parent) => {
    let tallest = { width: 0, height: 0 };
    // Notes wrap at some steps and not at others. The most that was needed keeps the view still.
    const measure = ({ contentHeight, dom, scrollDOM }: EditorView): void => {
      const width = dom.offsetWidth;
      const height = Math.max(contentHeight, width === tallest.width ? tallest.height : 0);
      tallest = { width, height };
      tellNeed(scrollDOM, height);
    };
    const doc = EditorState.create({ doc: sheet.text }).doc;
    const view = new EditorView({
      parent,
      doc,
      extensions: [
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        codeLook(sheet.language),
        gutter,
        sheet.functionLines && !unfolded ? foldAround(doc, sheet.functionLines) : [],
        shownMarks,
        EditorView.updateListener.of(({ view, geometryChanged, transactions }) => {
          if (geometryChanged && transactions.length === 0) measure(view);
        }),
      ],
    });
    $effect(() => view.dispatch({ effects: setMarks.of(marks) }));
    $effect(() => {
      // A new size, as on presenting, would push the line out of sight.
      void room;
      const { changed, selected = { line: 1 } } = marks;
      scrollIntoSight(view, changed === undefined ? selected : { line: changed });
    });
    return () => view.destroy();
  };
</script>

<div class="listing" bind:contentRect={room} {@attach editor}></div>

<style>
  .listing {
    position: relative;
    flex: 1 1 0;
  }
  .listing :global {
    .cm-editor {
      position: absolute !important;
      inset: 0;
    }
    .cm-line.changed {
      box-shadow: inset 0 0 0 1.5px var(--ink);
      background: var(--highlight);
    }
    .cm-line {
      /* A wrapped line hangs, so that it does not read as a new statement. */
      padding-left: calc(0.4rem + 6ch);
      text-indent: -6ch;
    }
    .running {
      background: var(--accent-soft);
    }
    .cm-line .running {
      border-radius: 0.15rem;
      box-shadow: 0 0 0 1.5px var(--accent);
    }
    .selected {
      outline: 1.5px dashed var(--accent);
      outline-offset: -1.5px;
    }
    .cm-lineNumbers .cm-gutterElement {
      position: relative;
      padding: 0 0.3rem 0 1.35rem;
      cursor: pointer;
    }
    .cm-gutterElement.running {
      color: var(--accent);
      font-weight: 700;
      box-shadow: inset 3px 0 var(--accent);
    }
    .cm-gutterElement:is(.breakpoint, :hover)::before {
      content: '';
      position: absolute;
      top: 0.37rem;
      left: 0.45rem;
      width: 0.68rem;
      height: 0.68rem;
      border-radius: 50%;
      background: var(--danger);
    }
    .cm-gutterElement:not(.breakpoint)::before {
      opacity: 0.35;
    }
    .cm-gutterElement.conditional::before {
      border-radius: 1px;
      rotate: 45deg;
    }
    /* These would let a line break between a parameter and its value. */
    .cm-widgetBuffer {
      display: none;
    }
    .value,
    .result,
    .resumes {
      border-radius: 0.3rem;
      font-size: var(--small);
      line-height: 1.25;
      text-indent: 0;
    }
    .value {
      margin-left: 0.2rem;
      padding: 0 0.25rem;
      background: var(--accent);
      color: var(--accent-ink);
      font-weight: 700;
      white-space: nowrap;
    }
    .result {
      display: inline-block;
      margin-left: 0.5rem;
      padding: 0 0.3rem;
      background: var(--success-soft);
      color: var(--success);
      font-weight: 700;
    }
    .arguments {
      display: inline-block;
      margin-left: 0.6rem;
      white-space: normal;
    }
    .resumes {
      display: inline-block;
      margin-left: 0.6rem;
      padding: 0 0.35rem;
      border: 1px dashed var(--accent);
      color: var(--accent);
      font-family: var(--sans);
      white-space: nowrap;
    }
  }
</style>
