import { findingsOf, isFlawless } from '../../hanoi/findings';
import { isCorrect } from '../../hanoi/variant';
import { VIEWS, type View } from '../state/arrangement.svelte';
import type { Session } from '../state/session.svelte';

/** The views that have something to show of a session's run. */
export function viewsFor({ run, quiz }: Session): View[] {
  const { setup, moves } = run;
  const judged = setup ? !isFlawless(run) : moves !== undefined || findingsOf(run).length > 0;
  const applies: Partial<Record<View, boolean>> = {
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
