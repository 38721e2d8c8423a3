import type { Verdict } from '../../analysis/wrong-call/search';
import { leavingStep } from '../../trace/text';
import type { Session } from '../state/session.svelte';

/** Takes the search to where some verdicts lead, and shows the end of the call that it is about. */
export function searchWith(session: Session, verdicts: readonly Verdict[]): void {
  if (!session.view.views.includes('diagnosis')) session.toggleView('diagnosis');
  session.playing = false;
  session.change({ verdicts, maximised: session.maximised && 'diagnosis' });
  const { asked, finding } = session.scene.search ?? {};
  session.goTo(asked ? BigInt(leavingStep(asked)) : (finding?.step ?? session.cursor));
}
