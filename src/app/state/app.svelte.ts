import type { Component } from 'svelte';
import { readLink, type Link } from '../../hanoi/link';
import { CODE_LANGUAGES } from '../../hanoi/listings/listing';
import { readPlace } from '../../hanoi/place';
import { runSolver, type Run } from '../../hanoi/run';
import { readSetup, setupText, type SetupText } from '../../hanoi/setup';
import { readChoice } from '../../trace/names';
import { problemOf } from '../../trace/refusal';
import { STRIDES } from '../../trace/strides';
import { explain, LANGUAGES } from '../../wording';
import { notice } from './notice.svelte';
import { Session } from './session.svelte';
import { settings } from './settings.svelte';

export type PopupName = 'options' | 'more' | 'help' | 'export';

/** A part of the app that is fetched when first used. */
export type OnDemand<Props extends Record<string, unknown>> = () => Promise<{
  default: Component<Props>;
}>;
export type PopupProps = { app: AppState; onclose: () => void };

/** What differs between the site and the offline player, which has no exporters. */
export interface Edition {
  /** The run that the player was exported with, and where it opens. */
  readonly carried?: { readonly run: Run; readonly link: Link };
  readonly exportDialog?: OnDemand<PopupProps>;
}

/** What the whole page shows, and the link that restores it. */
export class AppState {
  readonly session = new Session(runSolver(readSetup({})));
  /** The pop-up that is open. */
  popup = $state<PopupName>();

  readonly setupText: SetupText = $derived(
    this.session.run.setup ? setupText(this.session.run.setup) : {},
  );

  readonly link: Link = $derived.by(() => {
    const { run, cursor, stride } = this.session;
    // A link cannot bring back an opened file, so a step in one would mean nothing.
    const restorable = run.setup !== undefined || run === this.edition.carried?.run;
    return {
      ...this.setupText,
      step: restorable && cursor > 1n ? String(cursor) : undefined,
      by: stride === 'line' ? undefined : stride,
      code: settings.code === 'pseudocode' ? undefined : settings.code,
      lang: settings.choices.language,
    };
  });

  constructor(readonly edition: Edition) {}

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
      const link = readLink(hash);
      this.#apply(Object.keys(link).length > 0 ? link : (this.edition.carried?.link ?? link));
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
    const carried = link.n === undefined ? this.edition.carried?.run : undefined;
    const run = carried ?? runSolver(readSetup(link));
    const step = readPlace(run, link);
    const stride = readChoice('by', link.by ?? 'line', STRIDES);
    const code = readChoice('code', link.code ?? settings.code, CODE_LANGUAGES);
    settings.borrow({ code });
    this.session.load(run, step);
    this.session.stride = stride;
  }
}
