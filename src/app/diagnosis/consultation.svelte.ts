import { Judge } from '../../analysis/wrong-call/judge';
import type { Reference } from '../../analysis/wrong-call/request';
import { Inquiry } from '../../analysis/wrong-call/search';
import type { Recorded } from '../../analysis/wrong-call/surroundings';
import { rulingOf } from '../../analysis/wrong-call/whole-run';
import { memoised } from '../../trace/lists';
import type { Session } from '../state/session.svelte';
import { searchWith } from './searching';

/** Thrown through a reference's runs when the user stops one. */
export class Stopped extends Error {}

/** The reference that answers for the user, in one run's search. */
class Consultation {
  judge = $state.raw<Judge>();
  isBusy = $state(false);
  /** Whether the reference finds nothing wrong with the run. */
  agrees = $state(false);

  constructor(readonly trace: Recorded) {}

  async begin(session: Session, reference: Reference): Promise<void> {
    const judge = (this.judge = new Judge(this.trace, reference));
    this.agrees = false;
    await this.#busily(
      async () => void (this.agrees = (await rulingOf(judge)).verdict === 'right'),
    );
    await this.goOn(session);
  }

  /** Lets the reference answer until it cannot. */
  async goOn(session: Session): Promise<void> {
    const [{ judge }, { verdicts }] = [this, session];
    if (!judge || !verdicts || this.agrees) return;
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
