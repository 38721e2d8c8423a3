import { gameLink } from '../../subjects/game';
import { readCount, readSwitch, writeLink, type Link } from '../../subjects/link';
import type { Run } from '../../subjects/run';
import { runFor, setupLink } from '../../subjects/solver/setup';
import { readView, viewLink } from '../../subjects/view-link';
import { USUAL_VIEW, type Shown } from '../../subjects/view-state';
import { itemAt, memoised } from '../../trace/lists';
import type { StepKind } from '../../trace/model';
import { readChoice } from '../../trace/names';
import { lastStepOf, runningFrame, seek } from '../../trace/position';
import type { Direction } from '../../trace/search';
import { forEachStep } from '../../trace/walk';
import type { LessonWording, SceneText } from '../../wording/lessons';
import { Games } from './games.svelte';
import type { Mode } from './mode';
import { notice } from './notice.svelte';
import { SCENES, type Beat, type Scene } from './scenes';
import { Session } from './session.svelte';

/** Fetched with the first scene that needs them, as the first screen has no use for a program's analysis. */
let programs: typeof import('./lesson-programs') | undefined;

/** Calls `use` once a scene's run can be made: at once, if it can be now. */
function whenReady<Result>({ setup }: Scene, use: () => Result): Result | Promise<Result> {
  if (programs || typeof setup !== 'string') return use();
  return import('./lesson-programs').then((module) => {
    programs = module;
    return use();
  });
}

const runOf = memoised(({ setup }: Scene): Run =>
  typeof setup === 'string' ? (programs?.recordedRun(setup) as Run) : runFor(setup),
);

/** Every beat of the lesson, in order. */
const PLACES = SCENES.flatMap((scene) => scene.beats.map((_, beat) => ({ scene, beat })));

function stepOf({ trace, subject: { moves } }: Run, { step = 1, move, after, nth }: Beat): bigint {
  if (nth) {
    const kinds: StepKind[] = [];
    forEachStep(trace.root, ({ kind }) => kinds.push(kind));
    return itemAt(
      kinds.flatMap((kind, index) => (kind === nth[0] ? [BigInt(index + 1)] : [])),
      nth[1] - 1,
    );
  }
  if (after !== undefined) return lastStepOf(runningFrame(seek(trace, BigInt(after))));
  return move !== undefined && moves ? moves.stepOf(BigInt(move)) : BigInt(step);
}

function shownAt(place: number): Shown {
  const { scene, beat: index } = itemAt(PLACES, place);
  const beat = itemAt(scene.beats, index);
  const { levels = Infinity, views = scene.views, litLevel } = beat;
  const { plainTowers = false } = scene;
  const run = runOf(scene);
  const step = stepOf(run, beat);
  return { run, view: { ...USUAL_VIEW, step, levels, views, litLevel, plainTowers } };
}

const isGame = (scene: Scene): boolean => scene.views.length === 0;

const placeOf = (scene: Scene, beat: number): number =>
  PLACES.findIndex((place) => place.scene === scene && place.beat === beat);

/** The place in the lesson. It has a session of its own, so leaving it disturbs nothing. */
export class Lesson implements Mode {
  readonly games = new Games();
  readonly #session = new Session(shownAt(0));
  #place = $state(0);

  readonly scene: Scene = $derived(itemAt(PLACES, this.#place).scene);
  /** Counts from 0. */
  readonly beat: number = $derived(itemAt(PLACES, this.#place).beat);
  readonly game = $derived(isGame(this.scene) ? this.games.on(runOf(this.scene)) : undefined);
  readonly session = $derived(this.game ? undefined : this.#session);

  readonly #beatLink = $derived(writeLink(viewLink(shownAt(this.#place).view)));
  /** Once the reader has stepped aside from the beat, the link says where to. */
  readonly link: Link = $derived.by(() => {
    const { run, view } = this.#session;
    const own = { ...(run !== runOf(this.scene) && setupLink(run)), ...viewLink(view) };
    return {
      scene: this.scene.name,
      beat: this.beat > 0 ? String(this.beat + 1) : undefined,
      ...(this.game && gameLink(this.game)),
      ...(writeLink(own) !== this.#beatLink && { aside: '1', ...own }),
    };
  });

  read(link: Link): ReturnType<Mode['read']> {
    const names = SCENES.map(({ name }) => name);
    const name = readChoice('scene', link.scene ?? itemAt(names, 0), names);
    const scene = itemAt(SCENES, names.indexOf(name));
    return whenReady(scene, () => this.#read(scene, link));
  }

  #read(scene: Scene, link: Link): () => void {
    const place = placeOf(scene, readCount('beat', link.beat ?? '1', scene.beats.length) - 1);
    const aside = readSwitch(link, 'aside');
    const run = aside && link.n !== undefined ? runFor(link) : runOf(scene);
    const shown = aside ? { run, view: readView(run, link) } : shownAt(place);
    const play = isGame(scene) && link.played !== undefined && this.games.read(runOf(scene), link);
    return () => {
      this.#place = place;
      this.#session.apply(shown);
      if (play) play();
    };
  }

  paragraphs(words: LessonWording): readonly string[] {
    const { text, answer }: SceneText = words.scenes[this.scene.name];
    return answer && this.#session.view.views.includes('diagnosis') ? [answer] : text;
  }

  canGo(direction: Direction): boolean {
    return this.#place + direction in PLACES;
  }

  async go(direction: Direction): Promise<void> {
    if (this.canGo(direction)) await this.#show(this.#place + direction);
  }

  open(scene: Scene): Promise<void> {
    return this.#show(placeOf(scene, 0));
  }

  #show(place: number): Promise<void> {
    const from = this.#place;
    const shown = whenReady(itemAt(PLACES, place).scene, () => {
      // The reader may have gone elsewhere meanwhile.
      if (this.#place !== from) return;
      const { run, view } = shownAt(place);
      const { breakpoints, stride } = this.#session.view;
      this.#place = place;
      this.#session.apply({ run, view: { ...view, breakpoints, stride } });
    });
    return Promise.resolve(shown).catch(notice.notFetched);
  }
}
