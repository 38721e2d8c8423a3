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
import type { Program } from '../yours/draft.svelte';
import { Session } from './session.svelte';
import { settings } from './settings.svelte';

export const MODES = ['debug', 'lesson', 'puzzle', 'code'] as const;
export type Mode = (typeof MODES)[number];

export type PopupName =
  'options' | 'teach' | 'share' | 'more' | 'help' | 'reading' | 'export' | 'export-player';

/** Something for the editor, which takes it up once that has been fetched. */
export type Offer =
  { readonly program: Program } | { readonly packed: string } | { readonly list: string };

const USUAL_SETUP = readSetup({});

function impliedMode({ scene, program }: Link): Mode {
  if (program !== undefined) return 'code';
  return scene === undefined ? 'debug' : 'lesson';
}

/** What the whole page shows, and the link that restores it. Each mode keeps its own place. */
export class AppState {
  readonly debug = new Session(runSolver(USUAL_SETUP));
  readonly lesson = new Lesson();
  /** The user's own run, once there is one. */
  own = $state.raw<Session>();
  /** The text of the user's run, if that is a list of moves. */
  ownList: string | undefined;
  editing = $state(false);
  offer = $state.raw<Offer>();
  /** The program on the screen, as a link carries it. */
  packedProgram = $state<string>();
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
    return { debug: this.debug, puzzle: undefined, code: this.editing ? undefined : this.own }[
      this.#mode
    ];
  });

  /** Whether the user's run is the one that the offline player carries. */
  readonly #isCarried = $derived.by(
    () => this.own !== undefined && this.own.run === this.edition.carried?.run,
  );

  /** A link cannot hold a list of moves, or a very long program. */
  readonly isLinkable: boolean = $derived.by(
    () => this.#mode !== 'code' || this.#isCarried || this.packedProgram !== undefined,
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
    ...(this.#mode === 'code' && { program: this.packedProgram }),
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

  /** Keeps a run as the user's own, without leaving the mode that they have gone to meanwhile. */
  keep(run: Run, list?: string): void {
    // The same session goes on, so that breakpoints outlast an edit.
    if (this.own) this.own.load(run);
    else this.own = new Session(run);
    this.ownList = list;
    this.editing = false;
  }

  /** Shows a run in the mode that it belongs to. */
  show(run: Run, list?: string): void {
    const isBuiltIn = run.setup && !run.reconstructed;
    if (isBuiltIn) this.debug.load(run);
    else this.keep(run, list);
    this.enter(isBuiltIn ? 'debug' : 'code');
  }

  /** Opens the editor. Nothing that is offered runs until the user says so. */
  edit(offer?: Offer): void {
    this.enter('code');
    this.offer = offer;
    this.editing = true;
  }

  /** Opens the editor on the user's run, which may have come from a file. */
  editOwn(): void {
    const source = this.own?.run.trace.source;
    if (source?.kind !== 'program') return this.edit({ list: this.ownList ?? '' });
    const { language, code, input } = source;
    this.edit(language === 'text' ? { list: code } : { program: { language, code, input } });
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
        // A link's program leaves the address once taken up, or a reload would undo the user's edits.
        if (this.offer && 'packed' in this.offer) return { program: this.offer.packed };
        return this.own && this.#isCarried ? sessionLink(this.own) : {};
    }
  }

  #apply(link: Link): void {
    // The language comes first, so that a fault in the rest is explained in it.
    if (link.lang !== undefined) {
      settings.borrow({ language: readChoice('lang', link.lang, LANGUAGES) });
    }
    const code = readChoice('code', link.code ?? settings.code, CODE_LANGUAGES);
    const [presenting, embedded] = [readSwitch(link, 'present'), readSwitch(link, 'embed')];
    const mode = readChoice('mode', link.mode ?? impliedMode(link), MODES);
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
    if (mode === 'code' && this.edition.yourCode) {
      return link.program === undefined ? this.enter(mode) : this.edit({ packed: link.program });
    }
    const run = carried ?? runSolver(readSetup(link));
    const restore = readSessionLink(run, link);
    this.show(run);
    if (this.session) restore(this.session);
  }
}
