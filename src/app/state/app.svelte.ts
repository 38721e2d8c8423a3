import { readLink, readSwitch, type Link } from '../../hanoi/link';
import { CODE_LANGUAGES } from '../../hanoi/listings/listing';
import { runSolver, type Run } from '../../hanoi/run';
import { readSetup, setupText, type Setup, type SetupText } from '../../hanoi/setup';
import { readChoice } from '../../trace/names';
import { problemOf } from '../../trace/refusal';
import { explain, LANGUAGES } from '../../wording';
import { Lesson } from '../lesson/lesson.svelte';
import type { Edition } from './edition';
import { flag, lessonLink, puzzleLink, sessionLink } from './links';
import { readLessonLink, readPuzzleLink, readSessionLink } from './links';
import { notice } from './notice.svelte';
import { Puzzle } from './puzzle.svelte';
import { Session } from './session.svelte';
import { settings } from './settings.svelte';

export const MODES = ['debug', 'lesson', 'puzzle', 'code'] as const;
export type Mode = (typeof MODES)[number];

export type PopupName =
  'options' | 'teach' | 'share' | 'more' | 'help' | 'export' | 'export-player';

const USUAL_SETUP = readSetup({});

/** What the whole page shows, and the link that restores it. Each mode keeps its own place. */
export class AppState {
  readonly debug = new Session(runSolver(USUAL_SETUP));
  readonly lesson = new Lesson();
  /** The user's own run, once there is one. */
  own = $state.raw<Session>();
  #mode = $state<Mode>('debug');
  #presenting = $state(false);
  embedded = $state(false);
  /** The pop-up that is open. */
  popup = $state<PopupName>();

  /** The puzzle is played with the debugger's disks and pegs. */
  readonly setup: Setup = $derived(this.debug.run.setup ?? USUAL_SETUP);
  puzzle: Puzzle = $derived(new Puzzle(this.setup));

  /** The session on the screen, if the mode has one. */
  readonly session: Session | undefined = $derived.by(() => {
    if (this.#mode === 'lesson') return this.lesson.game ? undefined : this.lesson.session;
    return { debug: this.debug, puzzle: undefined, code: this.own }[this.#mode];
  });

  /** A link cannot bring back an opened file. */
  readonly isLinkable: boolean = $derived.by(
    () => this.#mode !== 'code' || this.own?.run === this.edition.carried?.run,
  );

  readonly link: Link = $derived({
    mode: this.#mode === 'debug' ? undefined : this.#mode,
    ...this.#modeLink(),
    code: settings.code === 'pseudocode' ? undefined : settings.code,
    lang: settings.choices.language,
    present: flag(this.#presenting),
    embed: flag(this.embedded),
  });

  /** The link for others. A class gets the same questions, but neither the answers nor a head start. */
  readonly sharedLink: Link = $derived({
    ...this.link,
    ...(this.link.predict && { step: undefined, answers: undefined }),
    present: undefined,
  });

  constructor(readonly edition: Edition) {}

  get mode(): Mode {
    return this.#mode;
  }

  get presenting(): boolean {
    return this.#presenting;
  }

  enter(mode: Mode): void {
    if (this.session) this.session.playing = false;
    this.#mode = mode;
  }

  /** The large type works without the full screen, which a browser or a frame may refuse. */
  present(on: boolean): void {
    this.#presenting = on;
    if (on) document.documentElement.requestFullscreen?.().catch(() => undefined);
    else if (document.fullscreenElement) void document.exitFullscreen();
  }

  /** Shows a run in the mode that it belongs to. */
  show(run: Run): void {
    if (run.setup) this.debug.load(run);
    else this.own = new Session(run);
    this.enter(run.setup ? 'debug' : 'code');
  }

  /** Runs the solver with some of its setup changed, or refuses and changes nothing. */
  reconfigure(change: SetupText): void {
    const setup = readSetup({ ...setupText(this.setup), ...change });
    if (JSON.stringify(setup) !== JSON.stringify(this.setup)) this.debug.load(runSolver(setup));
    notice.clear();
  }

  /** Shows what a link says. A damaged one is explained, and everything stays as it was. */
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

  #modeLink(): Link {
    switch (this.#mode) {
      case 'debug':
        return { ...setupText(this.setup), ...sessionLink(this.debug) };
      case 'lesson':
        return lessonLink(this.lesson);
      case 'puzzle':
        return { ...setupText(this.setup), ...puzzleLink(this.puzzle) };
      case 'code':
        return this.own && this.isLinkable ? sessionLink(this.own) : {};
    }
  }

  #apply(link: Link): void {
    // The language comes first, so that a fault in the rest is explained in it.
    if (link.lang !== undefined) {
      settings.borrow({ language: readChoice('lang', link.lang, LANGUAGES) });
    }
    const code = readChoice('code', link.code ?? settings.code, CODE_LANGUAGES);
    const [presenting, embedded] = [readSwitch(link, 'present'), readSwitch(link, 'embed')];
    const mode = readChoice(
      'mode',
      link.mode ?? (link.scene === undefined ? 'debug' : 'lesson'),
      MODES,
    );
    this.#applyMode(mode, link);
    settings.borrow({ code });
    this.#presenting = presenting;
    this.embedded = embedded;
  }

  #applyMode(mode: Mode, link: Link): void {
    const carried = link.n === undefined ? this.edition.carried?.run : undefined;
    if (mode === 'lesson') {
      readLessonLink(link)(this.lesson);
      return this.enter(mode);
    }
    if (mode === 'puzzle') {
      const setup = carried?.setup ?? readSetup(link);
      const puzzle = readPuzzleLink(setup, link);
      this.debug.load(runSolver(setup));
      this.puzzle = puzzle;
      return this.enter(mode);
    }
    if (mode === 'code' && !carried) return this.enter(this.own ? mode : 'debug');
    const run = carried ?? runSolver(readSetup(link));
    const restore = readSessionLink(run, link);
    this.show(run);
    if (this.session) restore(this.session);
  }
}
