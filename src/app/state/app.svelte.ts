import * as v from 'valibot';
import { problemWith } from '../../subjects/breakpoints';
import { gameShown } from '../../subjects/game';
import { flag, readLink, readSwitch, type Link } from '../../subjects/link';
import { readListing } from '../../subjects/reader';
import { roundLink } from '../../subjects/round-link';
import type { Run } from '../../subjects/run';
import { setupLink } from '../../subjects/solver/setup';
import type { Shown } from '../../subjects/view-state';
import { readChoice } from '../../trace/names';
import { explain, LANGUAGES } from '../../wording';
import { Debug } from './debug.svelte';
import type { Edition } from './edition';
import { PuzzleMode } from './games.svelte';
import { LessonTab } from './lesson/tab.svelte';
import { MODES, type Mode, type ModeName } from './mode';
import { notice } from './notice.svelte';
import { linkSchema, ownSchema, OwnWork } from './own.svelte';
import type { Session } from './session.svelte';
import { settings } from './settings.svelte';

export type PopupName =
  | 'options'
  | 'teach'
  | 'share'
  | 'more'
  | 'help'
  | 'reading'
  | 'programs'
  | 'add-stop'
  | 'stop'
  | 'stops'
  | 'lessons'
  | 'export'
  | 'export-player';

const games = v.record(v.string(), linkSchema);
/** What a reload must keep that no link says. */
export const memorySchema = v.object({ own: ownSchema, puzzle: games, lesson: games });

const isOwn = ({ subject }: Run): boolean => Boolean(subject.program ?? subject.list);

/** A link's conditions are kept even if they cannot hold, so that the rest of it opens. */
function warnOfConditions(session: Session): void {
  const { run, breakpoints } = session;
  for (const breakpoint of breakpoints) {
    const problem = problemWith(run, breakpoint);
    if (!problem) continue;
    return notice.warn(
      (words) =>
        words.controls.breakpoints.faulty(
          session.sheet.lineOf(breakpoint.site),
          explain(problem, words),
        ),
      () => session.breakpoints.includes(breakpoint),
    );
  }
}

/** The one owner of what the page shows. Views read it, and change it through its methods. */
export class AppState {
  readonly debug = new Debug();
  readonly lesson: LessonTab;
  readonly puzzle = new PuzzleMode(this.debug);
  readonly code: OwnWork;
  #entered = $state<ModeName>('debug');
  readonly #mode: ModeName = $derived(
    this.#entered === 'code' && !this.hasCode ? 'debug' : this.#entered,
  );
  #presenting = $state(false);
  #embedded = $state(false);
  /** The pop-up that is open. */
  popup = $state<PopupName>();

  /** The session on the screen, if the mode has one. */
  readonly session = $derived((this[this.#mode] as Mode).session);
  /** The game on the screen, if the mode has one. */
  readonly game = $derived(
    this.#mode === 'lesson' || this.#mode === 'puzzle' ? this[this.#mode].game : undefined,
  );
  readonly memory = $derived.by(() => ({
    own: this.code.memory,
    puzzle: this.puzzle.games.memory,
    lesson: this.lesson.games.memory,
  }));

  constructor(
    readonly edition: Edition,
    memory?: v.InferOutput<typeof memorySchema>,
  ) {
    this.lesson = new LessonTab(edition);
    const carried = edition.carried?.run;
    const own = carried && isOwn(carried) ? carried : undefined;
    this.code = new OwnWork(own, memory?.own);
    if (carried && !own) this.debug.session.load(carried);
    this.puzzle.games.memory = memory?.puzzle ?? {};
    this.lesson.games.memory = memory?.lesson ?? {};
  }

  get mode(): ModeName {
    return this.#mode;
  }

  get presenting(): boolean {
    return this.#presenting;
  }

  get embedded(): boolean {
    return this.#embedded;
  }

  /** Whether there is anything under Your code: an editor, or else a run. */
  get hasCode(): boolean {
    return this.edition.yourCode !== undefined || this.code.hasRun;
  }

  get canAddStop(): boolean {
    return Boolean(this.edition.authoring && (this.session ?? this.game));
  }

  /** What Export takes. In the editor there is none until its text has been run. */
  get onScreen(): Shown | undefined {
    if (this.game) return gameShown(this.game);
    return (this.#mode === 'code' ? this.code.exported : this.session)?.shown;
  }

  /** The link for others. A class gets the same questions, but neither the answers nor a head start. */
  get sharedLink(): Link {
    const link = { ...this.linkOf(this.#mode), ...(this.#mode === 'code' && this.code.viewLink) };
    const unasked = {
      ...roundLink(undefined),
      step: undefined,
      frame: undefined,
      inside: undefined,
    };
    const { predict } = link;
    return {
      ...link,
      ...(predict && { ...unasked, predict }),
      asked: undefined,
      present: undefined,
    };
  }

  linkOf(mode: ModeName): Link {
    return {
      mode: mode === 'debug' ? undefined : mode,
      ...this[mode].link,
      ...settings.link,
      present: flag(this.#presenting),
      embed: flag(this.#embedded),
    };
  }

  enter(mode: ModeName): void {
    if (this.session) this.session.playing = false;
    this.#entered = mode;
  }

  /** The large type works without the full screen, which a browser or a frame may refuse. */
  present(on: boolean): void {
    this.#presenting = on;
    if (on) document.documentElement.requestFullscreen?.().catch(() => undefined);
    else if (document.fullscreenElement) void document.exitFullscreen();
  }

  /** Shows a run from a file in the mode that it belongs to. */
  open(run: Run): void {
    if (isOwn(run)) this.code.open(run);
    else this.debug.session.load(run);
    this.enter(isOwn(run) ? 'code' : 'debug');
  }

  /** Shows what a link says, and tells whether it could. A damaged one is explained, and changes nothing. */
  async follow(hash: string): Promise<boolean> {
    try {
      const link = this.#completed(readLink(hash));
      // The language comes first, so that a fault in the rest is explained in it.
      if (link.lang !== undefined)
        settings.borrow({ language: readChoice('lang', link.lang, LANGUAGES) });
      const code = link.code === undefined ? undefined : readListing(link.code);
      const [presenting, embedded] = [readSwitch(link, 'present'), readSwitch(link, 'embed')];
      const mode = this.#modeOf(link);
      const change = await this[mode].read(link);
      notice.clear();
      change();
      this.enter(mode);
      if (code) settings.borrow({ code });
      [this.#presenting, this.#embedded] = [presenting, embedded];
      if (link.break && this.session) warnOfConditions(this.session);
      return true;
    } catch (error) {
      notice.refuseLink(error);
      return false;
    } finally {
      await settings.fetchWords().catch(notice.notFetched);
    }
  }

  /** In the offline player, a link that names no run means the one that is carried. */
  #completed(link: Link): Link {
    const { carried, carriedLesson } = this.edition;
    if (!carried) return { ...carriedLesson?.link, ...link };
    const given = Object.keys(link).length > 0 ? link : carried.link;
    return given.n === undefined && !given.scene ? { ...given, ...setupLink(carried.run) } : given;
  }

  #modeOf({ mode, scene, lesson, stop, program, trace, n }: Link): ModeName {
    const { carried, carriedLesson } = this.edition;
    const meansLesson =
      (scene ?? lesson ?? stop) !== undefined || (carriedLesson && n === undefined);
    const meansOwn =
      (program ?? trace) !== undefined || (carried && isOwn(carried.run) && n === undefined);
    const implied = meansLesson && !program ? 'lesson' : meansOwn ? 'code' : 'debug';
    const named = readChoice('mode', mode ?? implied, MODES);
    return named === 'code' && !this.hasCode ? 'debug' : named;
  }
}
