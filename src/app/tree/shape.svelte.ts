import { untrack } from 'svelte';
import { holdsPath, wholeTree } from '../../drawing/fitting';
import type { Labeller } from '../../drawing/labels';
import { boundedOutline, branchesOf, isOnStack } from '../../drawing/outline';
import { treeLayouter, type TreeLayout } from '../../drawing/tree';
import { rowHeightToFit, treeHeight } from '../../drawing/tree-rows';
import { LEAST_STACKED_ROW, ROW_HEIGHT } from '../../drawing/tree-sizes';
import { isOpen } from '../../subjects/folding';
import { veiledLabeller, veiledRoot } from '../../subjects/veil';
import { clamp } from '../../trace/lists';
import type { Trace } from '../../trace/model';
import { seek, type Frame } from '../../trace/position';
import { traceUpTo } from '../../trace/up-to';
import type { Session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';
import { branchDepth, framesBelowLevels, treeRows } from '../ui/depth';
import type { Room } from '../ui/room.svelte';

type Layouter = ReturnType<typeof treeLayouter>;

/** Below this width, the three full labels that a path spans do not fit side by side. */
const NARROW = 560;
/** Squeezed labels stay this much larger than 12 px, and this share of their size at least. */
const [LEAST_ENLARGED, MOST_SQUEEZE] = [1.1, 0.7];

/** Which nodes the tree shows: all if they fit, else the path to the running call. */
export class TreeShape {
  readonly #session: () => Session;
  readonly #panel: Room;

  /** Where the type is large and the data share the height, the tree is drawn smaller to fit. */
  readonly squeeze: number = $derived.by(() => {
    if (!this.#session().shownViews.includes('data')) return 1;
    const { size, unit } = this.#panel;
    const fitting = (size.height - 1) / treeHeight(this.#rows, LEAST_STACKED_ROW);
    return clamp(fitting, Math.max(MOST_SQUEEZE, LEAST_ENLARGED / unit), 1);
  });

  /** What the tree may show of the run, and what labels that. */
  readonly trace: Trace = $derived.by(() => {
    const session = this.#session();
    return session.veil ? traceUpTo(session.run.trace, session.cursor) : session.run.trace;
  });
  readonly #root = $derived.by(() => veiledRoot(this.trace, this.#session().veil));
  readonly #labeller = $derived.by(() => {
    const { run, veil } = this.#session();
    return veil ? veiledLabeller(run.subject) : run.subject;
  });

  readonly #width = $derived.by(() => this.#panel.size.width / this.squeeze);
  readonly #depth = $derived.by(() => branchDepth(this.#session()));
  readonly #rows = $derived.by(() => treeRows(this.#session()));
  readonly #branches = $derived.by(() => {
    return branchesOf(this.#labeller.isHelper, this.#session().folding.opened);
  });
  /** Rows tighten where that brings the deepest path into sight whole. */
  readonly #fittedRow = $derived.by(() =>
    rowHeightToFit(this.#rows, this.#panel.size.height / this.squeeze),
  );
  readonly rowHeight: number = $derived(this.#fittedRow ?? ROW_HEIGHT);

  readonly #whole = $derived.by(() => {
    const { folding } = this.#session();
    const labelledBy = (labeller: Labeller): TreeLayout | undefined =>
      wholeTree(
        labeller,
        this.#root,
        this.#width,
        (frame) => isOpen(folding, frame),
        settings.words,
        this.rowHeight,
        this.#branches,
      );
    const subject = this.#labeller;
    return labelledBy(subject) ?? (subject.terse && labelledBy(subject.terse));
  });

  /** With the longest labels that leave the deepest path in sight. */
  readonly #layOut = $derived.by(() => {
    const [subject, { trace }] = [this.#labeller, this.#session().run];
    const by = (labeller: Labeller, short: boolean): Layouter =>
      treeLayouter(labeller, short, settings.words, this.rowHeight);
    const fits = (layOut: Layouter): boolean =>
      !this.#fittedRow || holdsPath(layOut, trace, this.#depth, this.#width, this.#branches);
    const wide = this.#width >= NARROW ? [by(subject, false)] : [];
    return [...wide, by(subject, true)].find(fits) ?? by(subject.terse ?? subject, true);
  });

  /** Changes only when the stack does, so most steps keep the layout they have. */
  readonly #path = $derived.by(() => this.#session().position.frames.at(-1)?.entered);

  readonly layout: TreeLayout = $derived.by(() => {
    if (this.#whole) return this.#whole;
    const { veil, folding } = this.#session();
    void this.#path;
    const position = untrack(() => this.#session().position);
    const root = this.#root;
    // A program's only call stands as the root, which shows its sub-calls before and after it runs.
    const hidden =
      this.#branches(root).indexes.length === 1 ? framesBelowLevels(this.#session()) : 0;
    const isShown = (frame: Frame): boolean =>
      frame.depth <= hidden + 1 || isOnStack(frame, position)
        ? isOpen(folding, frame)
        : folding.opened.includes(frame.entered);
    // The end of a long chain is taken from the stack, whose calls must be cut as well.
    const stack = veil ? seek(this.trace, position.step) : position;
    const outline = boundedOutline(root, stack, isShown, this.#branches);
    return this.#layOut(outline);
  });

  readonly isWhole: boolean = $derived(this.#whole !== undefined);

  constructor(session: () => Session, panel: Room) {
    this.#session = session;
    this.#panel = panel;
  }
}
