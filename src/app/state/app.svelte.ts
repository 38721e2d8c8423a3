import { readLink, type Link } from '../../hanoi/link';
import { CODE_LANGUAGES } from '../../hanoi/listings/listing';
import { readPlace } from '../../hanoi/place';
import { runSolver } from '../../hanoi/run';
import { readSetup, setupText, type SetupText } from '../../hanoi/setup';
import { readChoice } from '../../trace/names';
import { problemOf } from '../../trace/refusal';
import { STRIDES } from '../../trace/strides';
import { explain, LANGUAGES } from '../../wording';
import { notice } from './notice.svelte';
import { Session } from './session.svelte';
import { settings } from './settings.svelte';

export type PopupName = 'options' | 'more' | 'help';

/** What the whole page shows, and the link that restores it. */
export class AppState {
  readonly session = new Session(runSolver(readSetup({})));
  /** The pop-up that is open. */
  popup = $state<PopupName>();

  readonly setupText: SetupText = $derived(
    this.session.run.setup ? setupText(this.session.run.setup) : {},
  );

  readonly link: Link = $derived({
    ...this.setupText,
    step: this.session.cursor > 1n ? String(this.session.cursor) : undefined,
    by: this.session.stride === 'line' ? undefined : this.session.stride,
    code: settings.code === 'pseudocode' ? undefined : settings.code,
    lang: settings.choices.language,
  });

  /** Runs the solver with some of its setup changed, or refuses and changes nothing. */
  reconfigure(change: SetupText): void {
    const setup = readSetup({ ...this.setupText, ...change });
    if (JSON.stringify(setup) !== JSON.stringify(this.session.run.setup)) {
      this.session.load(runSolver(setup));
    }
    notice.clear();
  }

  /** Shows what a link says. A damaged one is explained, and the run stays as it was. */
  follow(hash: string): void {
    try {
      this.#apply(readLink(hash));
      notice.clear();
    } catch (error) {
      const problem = problemOf(error);
      notice.warn((words) => words.controls.badLink(explain(problem, words)));
    }
  }

  #apply(link: Link): void {
    // The language comes first, so that a fault in the rest is explained in it.
    if (link.lang !== undefined) {
      settings.borrow({ language: readChoice('lang', link.lang, LANGUAGES) });
    }
    const run = runSolver(readSetup(link));
    const step = readPlace(run, link);
    const stride = readChoice('by', link.by ?? 'line', STRIDES);
    const code = readChoice('code', link.code ?? settings.code, CODE_LANGUAGES);
    settings.borrow({ code });
    this.session.load(run, step);
    this.session.stride = stride;
  }
}
