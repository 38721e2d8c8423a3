import { on } from 'svelte/events';
import { gameLink } from '../../../subjects/game';
import {
  asking,
  gameAt,
  placesIn,
  questionAt,
  runOf,
  shownAt,
} from '../../../subjects/lesson/model';
import type { Lesson, Placed } from '../../../subjects/lesson/model';
import { flag, readCount, readSwitch, writeLink, type Link } from '../../../subjects/link';
import { runFor, setupLink } from '../../../subjects/solver/setup';
import { readView, viewLink } from '../../../subjects/view-link';
import { itemAt } from '../../../trace/lists';
import { readChoice } from '../../../trace/names';
import type { Direction } from '../../../trace/search';
import { LESSONS } from '../../../wording/lessons';
import type { Games } from '../games.svelte';
import type { Mode } from '../mode';
import { Session } from '../session.svelte';
import { settings } from '../settings.svelte';
import { KeptLesson } from './kept.svelte';
import { ourLesson } from './ours';
import { allShelved, markOpened, tidyShelf } from './shelf';
import { LATEST } from './tab.svelte';

type Which = 'ours' | 'carried' | 'kept';

/** A link is read before the page has its language. */
const ours = (): Lesson => ourLesson(LESSONS[settings.words?.language ?? 'en']);

/** The index of the stop that a link names, by its number or by a scene of ours. */
function readIndex(lesson: Lesson, { scene, beat, stop = '1' }: Link): number {
  const places = placesIn(lesson);
  if ((scene ?? beat) === undefined) return readCount('stop', stop, Math.max(places.length, 1)) - 1;
  const names = [...new Set(places.map(({ head }) => head.id))];
  const name = readChoice('scene', scene ?? names[0] ?? '', names);
  const isIn = ({ head }: Placed): boolean => head.id === name;
  return places.findIndex(isIn) + readCount('beat', beat ?? '1', places.filter(isIn).length) - 1;
}

/** A lesson and the place in it. It has a session of its own, so leaving it disturbs nothing. */
export class Player implements Mode {
  /** The user's lesson in progress, be it shown or not. */
  #kept = $state.raw<KeptLesson>();
  #which = $state<Which>('ours');
  #index = $state(0);
  /** Whether the stop's question is on the screen, and not yet the stop. */
  #isAsking = $state(false);
  readonly #session = new Session(shownAt(ours(), itemAt(ours().stops, 0)));
  /** The stop as it was when it was put on the screen. */
  #applied = { id: '', look: '' };

  readonly lesson: Lesson = $derived.by(() => this.#lessonOf(this.#which, this.#kept));
  readonly places = $derived(placesIn(this.lesson));
  /** A lesson that has no stops has none. */
  readonly place: Placed | undefined = $derived(this.places[this.#index]);
  readonly game = $derived.by(() =>
    this.place?.stop.puzzle ? this.games.on(runOf(this.lesson, this.place.stop.run)) : undefined,
  );
  readonly session = $derived(this.place && !this.game ? this.#session : undefined);

  readonly #hasQuestion = $derived.by(() =>
    Boolean(this.place?.stop.asks && questionAt(this.lesson, this.place.stop)),
  );
  readonly #stopLink = $derived.by(
    () => this.place && writeLink(viewLink(shownAt(this.lesson, this.place.stop).view)),
  );

  /** Once the reader has stepped aside from the stop, this says where to. */
  readonly aside: Link | undefined = $derived.by(() => {
    if (!this.place || !this.session || this.#isAsking) return undefined;
    const { run, view } = this.session;
    const own = {
      ...(run !== runOf(this.lesson, this.place.stop.run) && setupLink(run)),
      ...viewLink(view),
    };
    return writeLink(own) === this.#stopLink ? undefined : own;
  });

  readonly link: Link = $derived.by(() => {
    const { head, beat = 0, stop } = this.place ?? {};
    const numbered = (index: number): string | undefined =>
      index > 0 ? String(index + 1) : undefined;
    return {
      ...(this.#which === 'ours'
        ? { scene: head?.id, beat: numbered(beat) }
        : { lesson: this.shownKept?.id, stop: numbered(this.#index) }),
      asked: flag(Boolean(stop?.asks) && !this.#isAsking),
      ...(this.game && gameLink(this.game)),
      ...(this.aside && { aside: '1', ...this.aside }),
    };
  });

  constructor(
    private readonly games: Games,
    private readonly carried: Lesson | undefined,
  ) {
    this.show(carried ? 'carried' : 'ours');
    on(window, 'storage', () => void this.#kept?.refresh());
  }

  get kept(): KeptLesson | undefined {
    return this.#kept;
  }

  get shownKept(): KeptLesson | undefined {
    return this.#which === 'kept' ? this.#kept : undefined;
  }

  get isOurs(): boolean {
    return this.#which === 'ours';
  }

  get index(): number {
    return this.#index;
  }

  get isAsking(): boolean {
    return this.#isAsking;
  }

  async openLatest(): Promise<void> {
    const [latest] = allShelved().sort((one, other) => other.opened - one.opened);
    // My lessons says why, if it is opened there.
    const kept = latest && (await KeptLesson.open(latest.id).catch(() => undefined));
    if (kept) this.open(kept);
    tidyShelf();
  }

  /** Makes a lesson the one in progress, or none. */
  take(kept: KeptLesson | undefined): void {
    if (this.#kept) this.#kept.onchange = undefined;
    this.#kept = kept;
    if (kept) kept.onchange = () => this.#followChange();
    else if (this.#which === 'kept') this.show('ours');
  }

  open(kept: KeptLesson): void {
    if (kept.id !== this.#kept?.id) this.take(kept);
    markOpened(kept.id);
    this.show('kept');
  }

  show(which: Which): void {
    this.#which = which;
    this.goTo(0);
  }

  async read(link: Link): Promise<() => void> {
    const id = link.scene === undefined ? link.lesson : undefined;
    const kept =
      !id || [LATEST, this.#kept?.id].includes(id) ? this.#kept : await KeptLesson.open(id);
    const which =
      id && kept ? 'kept' : this.carried && link.scene === undefined ? 'carried' : 'ours';
    const lesson = this.#lessonOf(which, kept);
    const index = readIndex(lesson, link);
    const [stop, asked] = [lesson.stops[index], readSwitch(link, 'asked')];
    const own = stop && runOf(lesson, stop.run);
    const run = own && readSwitch(link, 'aside') && (link.n === undefined ? own : runFor(link));
    const aside = run && { run, view: readView(run, link) };
    const play = stop?.puzzle && own && link.played !== undefined && this.games.read(own, link);
    return () => {
      this.take(kept);
      this.#which = which;
      this.#session.change({ breakpoints: [], stride: 'line' });
      this.goTo(index, !asked && !aside);
      if (aside) this.#session.apply(aside);
      if (play) play();
    };
  }

  canGo(direction: Direction): boolean {
    const staysHere = direction > 0 ? this.#isAsking : !this.#isAsking && this.#hasQuestion;
    return staysHere || this.#index + direction in this.places;
  }

  /** One press of the clicker. A question takes two: for its answer, and for its stop. */
  go(direction: Direction): void {
    const question = this.#isAsking ? this.#session.quiz?.pending : undefined;
    if (!this.canGo(direction)) return;
    if (direction < 0) {
      const asksFirst = !this.#isAsking && this.#hasQuestion;
      return this.goTo(asksFirst ? this.#index : this.#index - 1, asksFirst);
    }
    if (!question)
      return this.#isAsking ? this.goTo(this.#index, false) : this.goTo(this.#index + 1);
    this.#session.goTo(question.step - 1n);
    this.#session.changeRound({
      chosen: [question.answers.findIndex(({ right }) => right)],
      isTold: true,
    });
  }

  goTo(index: number, asksFirst = true): void {
    const stop = this.lesson.stops[index];
    const question = asksFirst && stop?.asks ? questionAt(this.lesson, stop) : undefined;
    [this.#index, this.#isAsking] = [index, question !== undefined];
    this.#applied = { id: stop?.id ?? '', look: this.#lookAt(index) };
    if (!stop) return;
    // Ours names no moves, and so leaves the reader's game as it is.
    const game = stop.view.played !== undefined && gameAt(this.lesson, stop);
    if (game) this.games.keep(game);
    const shown = shownAt(this.lesson, stop);
    this.#session.showAs((question ? asking(shown, question) : shown).view, shown.run);
  }

  #lessonOf(which: Which, kept: KeptLesson | undefined): Lesson {
    return { ours: undefined, carried: this.carried, kept: kept?.lesson }[which] ?? ours();
  }

  #lookAt(index: number): string {
    const { run, view } = this.lesson.stops[index] ?? {};
    return JSON.stringify([run, Object.entries(view ?? {}).sort()]);
  }

  /** After an edit, here or in another tab, the place stays with its stop. */
  #followChange(): void {
    if (this.#which !== 'kept') return;
    const { stops } = this.lesson;
    const index = stops.findIndex(({ id }) => id === this.#applied.id);
    if (index < 0) return this.goTo(Math.max(Math.min(this.#index, stops.length - 1), 0), false);
    const isSame =
      this.#lookAt(index) === this.#applied.look && (!this.#isAsking || stops[index]?.asks);
    if (isSame) this.#index = index;
    else this.goTo(index, false);
  }
}
