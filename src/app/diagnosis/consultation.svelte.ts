import { Judge } from '../../analysis/wrong-call/judge';
import type { Reference } from '../../analysis/wrong-call/request';
import { Inquiry } from '../../analysis/wrong-call/search';
import type { Recorded } from '../../analysis/wrong-call/surroundings';
import { rulingOf } from '../../analysis/wrong-call/whole-run';
import { RESULT_IS_WRONG } from '../../subjects/search';
import { memoised } from '../../trace/lists';
import { wrongCallWording } from '../../wording/wrong-calls';
import { notice } from '../state/notice.svelte';
import type { Session } from '../state/session.svelte';
import { searchWith } from './searching';

/** Thrown through a reference's runs when the user stops one. */
export class Stopped extends Error {}

/** The reference that answers for the user, in one run's search. */
class Consultation {
  judge = $state.raw<Judge>();
  isBusy = $state(false);

  constructor(readonly trace: Recorded) {}

  /** The user's earlier answers stand only where the reference has none. */
  async begin(session: Session, reference: Reference): Promise<void> {
    const judge = (this.judge = new Judge(this.trace, reference));
    const { verdicts } = session;
    await this.#busily(async () => {
      const ruling = await rulingOf(judge);
      const kept = ruling.verdict === 'right' ? [] : await judge.unanswered(verdicts ?? []);
      if (!verdicts || session.verdicts !== verdicts) return;
      if (ruling.verdict !== 'right') return searchWith(session, [RESULT_IS_WRONG, ...kept]);
      session.change({ verdicts: undefined });
      notice.tell(
        (words) => wrongCallWording(words).reference.agrees,
        () => !session.verdicts && session.run.trace === this.trace,
      );
      this.judge = undefined;
    });
    await this.goOn(session);
  }

  /** Lets the reference answer until it cannot. */
  async goOn(session: Session): Promise<void> {
    const [{ judge }, { verdicts }] = [this, session];
    if (!judge || !verdicts) return;
    const inquiry = new Inquiry(this.trace, verdicts);
    await this.#busily(() => judge.answer(inquiry));
    // What the user has done in the meantime keeps the screen.
    if (session.verdicts === verdicts) searchWith(session, inquiry.verdicts);
  }

  async #busily(work: () => Promise<void>): Promise<void> {
    this.isBusy = true;
    try {
      await work();
    } catch (error) {
      this.judge = undefined;
      if (!(error instanceof Stopped)) throw error;
    } finally {
      this.isBusy = false;
    }
  }
}

export const consultationOf = memoised((trace: Recorded) => new Consultation(trace));
