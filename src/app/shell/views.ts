import { findingsOf, isFlawless } from '../../hanoi/findings';
import { isCorrect } from '../../hanoi/variant';
import { VIEWS, type View } from '../state/arrangement.svelte';
import type { Session } from '../state/session.svelte';

/** The views that have something to show of a session's run. */
export function viewsFor({ run, quiz }: Session): View[] {
  const { setup, moves } = run;
  const judged =
    setup && !run.reconstructed
      ? !isFlawless(run)
      : Boolean(moves ?? run.unread) || findingsOf(run).length > 0;
  // A wrong list has no calls behind it, and is its own output.
  const hasCalls = run.trace.source.kind === 'solver' || run.trace.source.language !== 'text';
  const applies: Partial<Record<View, boolean>> = {
    stack: hasCalls,
    tree: hasCalls,
    output: hasCalls,
    towers: moves !== undefined,
    // It would give away the moves that Predict asks about.
    diagnosis: judged && !quiz,
    counting: setup !== undefined && setup.disks > 0 && isCorrect(setup.variant),
  };
  return VIEWS.filter((view) => applies[view] ?? true);
}

export function shownViews(session: Session): View[] {
  return viewsFor(session).filter((view) => session.arrangement.views.includes(view));
}

/** The level that the counting view lights in the tree, while that view is shown. */
export function litLevelOf(session: Session): number | undefined {
  if (!shownViews(session).includes('counting')) return undefined;
  return session.arrangement.litLevel ?? session.selected?.depth;
}
