import { RangeSet, StateEffect, StateField } from '@codemirror/state';
import type { Extension, Range, Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  gutterLineClass,
  GutterMarker,
  WidgetType,
} from '@codemirror/view';
import { clamp } from '../../trace/lists';
import type { Sheet } from '../../subjects/run';
import type { Marks, Stretch } from './annotations';

/** `changed` is the line that the what-if form is changing. */
export type ShownMarks = Marks & { readonly changed?: number };

class Note extends WidgetType {
  constructor(
    readonly className: string,
    readonly text: string,
  ) {
    super();
  }

  override eq(other: Note): boolean {
    return this.text === other.text && this.className === other.className;
  }

  override updateDOM({ className, firstChild }: HTMLElement): boolean {
    if (className !== this.className || !firstChild) return false;
    firstChild.nodeValue = this.text;
    return true;
  }

  toDOM(): HTMLElement {
    const { className, text: textContent } = this;
    return Object.assign(document.createElement('span'), { className, textContent });
  }
}

class GutterClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const RUNNING = new GutterClass('running');
const BREAKPOINT = new GutterClass('breakpoint');
const CONDITIONAL = new GutterClass('breakpoint conditional');

export function lineAt(doc: Text, line: number): { from: number; to: number } {
  return doc.line(clamp(line, 1, doc.lines));
}

/** A saved trace may hold any span, so it is kept within its line. */
export function rangeOf(doc: Text, { line, span }: Stretch): { from: number; to: number } {
  const { from, to } = lineAt(doc, line);
  if (!span) return { from, to };
  const start = Math.min(from + span[0], to);
  return { from: start, to: clamp(from + span[1], start, to) };
}

/** Marks a whole line, or only the part that a step is. */
function highlight(
  doc: Text,
  stretch: Stretch,
  attributes: Record<string, string>,
): Range<Decoration> {
  const { from, to } = rangeOf(doc, stretch);
  return stretch.span && from < to
    ? Decoration.mark({ attributes }).range(from, to)
    : Decoration.line({ attributes }).range(lineAt(doc, stretch.line).from);
}

interface Decorated {
  readonly inText: RangeSet<Decoration>;
  readonly inGutter: RangeSet<GutterMarker>;
}

function decorate(doc: Text, marks: ShownMarks): Decorated {
  const { running, selected, header, changed } = marks;
  const note = (className: string, text: string, at: number): Range<Decoration> =>
    Decoration.widget({ widget: new Note(className, text), side: 1 }).range(at);
  const inText = [
    ...marks.values.map(({ offset, text }) => note('value', text, offset)),
    ...marks.results.map((text) => note('result', text, rangeOf(doc, selected ?? { line: 1 }).to)),
    ...marks.resumes.map((resume) => note('resumes', resume.note, rangeOf(doc, resume).to)),
  ];
  const inGutter = marks.breakpoints.map(({ line, conditional }) =>
    (conditional ? CONDITIONAL : BREAKPOINT).range(lineAt(doc, line).from),
  );
  if (header) inText.push(note('value arguments', header.note, rangeOf(doc, header).to));
  if (running) {
    inText.push(highlight(doc, running, { class: 'running', 'aria-current': 'step' }));
    inGutter.push(RUNNING.range(lineAt(doc, running.line).from));
  }
  if (selected && (selected.line !== running?.line || selected.span?.[0] !== running.span?.[0])) {
    inText.push(highlight(doc, selected, { class: 'selected' }));
  }
  if (changed !== undefined) {
    inText.push(Decoration.line({ class: 'changed' }).range(lineAt(doc, changed).from));
  }
  return { inText: Decoration.set(inText, true), inGutter: RangeSet.of(inGutter, true) };
}

export const setMarks = StateEffect.define<ShownMarks>();

/** Shows the marks that were last set. */
export const shownMarks = StateField.define<Decorated>({
  create: () => ({ inText: Decoration.none, inGutter: RangeSet.empty }),
  update(shown, { effects, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks));
    return marks ? decorate(newDoc, marks.value) : shown;
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ inText }) => inText),
    gutterLineClass.from(field, ({ inGutter }) => inGutter),
  ],
});

/** Folds away all but the recursive function. */
export function foldAround(doc: Text, lines: NonNullable<Sheet['functionLines']>): Extension {
  const fold = Decoration.replace({ block: true });
  const folds = [];
  if (lines.first > 1) folds.push(fold.range(0, doc.line(lines.first - 1).to));
  if (lines.last < doc.lines) folds.push(fold.range(doc.line(lines.last + 1).from, doc.length));
  return EditorView.decorations.of(Decoration.set(folds));
}
