import { untrack } from 'svelte';
import { holdsFullLabels, wholeTree } from '../../drawing/fitting';
import type { Size } from '../../drawing/marks';
import { boundedOutline, isOnStack } from '../../drawing/outline';
import { treeLayouter, type TreeLayout } from '../../drawing/tree';
import { rowHeightToFit } from '../../drawing/tree-rows';
import { ROW_HEIGHT } from '../../drawing/tree-sizes';
import { isOpen } from '../../subjects/view-state';
import { rootFrame, type Frame } from '../../trace/position';
import type { Session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';
import { shownDepth } from '../ui/depth';

/** Below this width, the three full labels that a path spans do not fit side by side. */
const NARROW = 560;

/** Which nodes the tree shows: all if they fit, else the path to the running call. */
export class TreeShape {
  readonly #session: () => Session;
  readonly #room: () => Size;

  readonly #width = $derived.by(() => this.#room().width);
  readonly #depth = $derived.by(() => shownDepth(this.#session()));
  /** Rows tighten where that brings the deepest path into sight whole. */
  readonly #fittedRow = $derived.by(() => rowHeightToFit(this.#depth, this.#room().height));
  readonly rowHeight: number = $derived(this.#fittedRow ?? ROW_HEIGHT);

  readonly #whole = $derived.by(() =>
    wholeTree(
      this.#session().run.subject,
      rootFrame(this.#session().run.trace),
      this.#width,
      (frame) => isOpen(this.#session().folding, frame),
      settings.words,
      this.rowHeight,
    ),
  );

  readonly #layOut = $derived.by(() => {
    const { subject, trace } = this.#session().run;
    const withLabels = (short: boolean): ReturnType<typeof treeLayouter> =>
      treeLayouter(subject, short, settings.words, this.rowHeight);
    const full = withLabels(false);
    const fits =
      this.#width >= NARROW &&
      (!this.#fittedRow || holdsFullLabels(full, trace, this.#depth, this.#width));
    return fits ? full : withLabels(true);
  });

  /** Changes only when the stack does, so most steps keep the layout they have. */
  readonly #path = $derived.by(() => this.#session().position.frames.at(-1)?.entered);

  readonly layout: TreeLayout = $derived.by(() => {
    if (this.#whole) return this.#whole;
    const { run, folding } = this.#session();
    void this.#path;
    const position = untrack(() => this.#session().position);
    const isShown = (frame: Frame): boolean =>
      isOnStack(frame, position) ? isOpen(folding, frame) : folding.opened.includes(frame.entered);
    const outline = boundedOutline(rootFrame(run.trace), position, isShown);
    return this.#layOut(outline);
  });

  readonly isWhole: boolean = $derived(this.#whole !== undefined);

  constructor(session: () => Session, room: () => Size) {
    this.#session = session;
    this.#room = room;
  }
}
