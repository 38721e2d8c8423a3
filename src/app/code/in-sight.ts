import type { EditorView } from '@codemirror/view';
import { clamp } from '../../trace/lists';
import type { Stretch } from './annotations';
import { rangeOf } from './decorations';

/** From the top of the document. */
function extentOf(view: EditorView, stretch: Stretch): { top: number; bottom: number } {
  const { from, to } = rangeOf(view.state.doc, stretch);
  const line = view.lineBlockAt(from);
  if (!stretch.span) return line;
  // What is far out of sight is not drawn, and has only a likely place.
  const likely = (offset: number): number =>
    line.top + (line.height * (offset - line.from)) / Math.max(line.length, 1);
  const [first, last] = [view.coordsAtPos(from, 1), view.coordsAtPos(to, 1)];
  return {
    top: first ? first.top - view.documentTop : likely(from),
    bottom: last ? last.bottom - view.documentTop : likely(to),
  };
}

/** Only the listing scrolls; CodeMirror's own scrolling would also move the page around it. */
export function scrollIntoSight(view: EditorView, stretch: Stretch): void {
  view.requestMeasure({
    key: scrollIntoSight,
    read() {
      const { scrollTop, clientHeight } = view.scrollDOM;
      const { top, bottom } = extentOf(view, stretch);
      const lowest = bottom + view.defaultLineHeight - clientHeight;
      return clamp(scrollTop, lowest, Math.max(top - view.defaultLineHeight, 0)) - scrollTop;
    },
    write: (distance) => distance !== 0 && view.scrollDOM.scrollBy(0, distance),
  });
}
