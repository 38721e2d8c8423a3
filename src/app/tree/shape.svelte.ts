import { untrack } from 'svelte';
import { wholeTree } from '../../drawing/fitting';
import { boundedOutline, isOnStack } from '../../drawing/outline';
import { treeLayouter, type TreeLayout } from '../../drawing/tree';
import { isOpen } from '../../subjects/view-state';
import { rootFrame, type Frame } from '../../trace/position';
import type { Session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';

/** Below this width, the three full labels that a path spans do not fit side by side. */
const NARROW = 560;

/** Which nodes the tree shows: all if they fit, else the path to the running call. */
export class TreeShape {
  readonly #session: () => Session;
  readonly #width: () => number;

  readonly #whole = $derived.by(() =>
    wholeTree(
      this.#session().run.subject,
      rootFrame(this.#session().run.trace),
      this.#width(),
      (frame) => isOpen(this.#session().folding, frame),
      settings.words,
    ),
  );

  readonly #layOut = $derived.by(() =>
    treeLayouter(this.#session().run.subject, this.#width() < NARROW, settings.words),
  );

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

  constructor(session: () => Session, width: () => number) {
    this.#session = session;
    this.#width = width;
  }
}
