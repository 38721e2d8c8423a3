import recordings from 'virtual:lesson-recordings';
import { Collector } from '../../engines/collector';
import { runSolver, type Run } from '../../hanoi/run';
import { readSetup } from '../../hanoi/setup';
import { itemAt, memoised } from '../../trace/lists';
import type { StepKind } from '../../trace/model';
import { lastStepOf, runningFrame, seek } from '../../trace/position';
import type { Direction } from '../../trace/search';
import { forEachStep } from '../../trace/walk';
import { Puzzle } from '../state/puzzle.svelte';
import { Session } from '../state/session.svelte';
import { SCENES, type Beat, type Scene } from './scenes';

const runOf = memoised(({ setup }: Scene): Run => {
  if (typeof setup !== 'string') return runSolver(readSetup(setup));
  const collector = new Collector(recordings[setup].source);
  for (const batch of recordings[setup].batches) collector.add(batch);
  return { trace: collector.finish({ reason: 'finished' }) };
});

const gameOf = memoised((scene: Scene) => {
  const task = runOf(scene).setup;
  return task && new Puzzle(task);
});

/** Every beat of the lesson, in order. */
const PLACES = SCENES.flatMap((scene) => scene.beats.map((_, beat) => ({ scene, beat })));

function stepOf({ trace, moves }: Run, { step = 1, move, after, nth }: Beat): bigint {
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

/** The place in the lesson. It has a session of its own, so leaving it disturbs nothing. */
export class Lesson {
  readonly session = new Session(runOf(itemAt(SCENES, 0)));
  #place = $state(0);

  readonly scene: Scene = $derived(itemAt(PLACES, this.#place).scene);
  /** Counts from 0. */
  readonly beat: number = $derived(itemAt(PLACES, this.#place).beat);
  readonly game: Puzzle | undefined = $derived(
    this.scene.views.length === 0 ? gameOf(this.scene) : undefined,
  );

  constructor() {
    this.#show(0);
  }

  canGo(direction: Direction): boolean {
    return this.#place + direction in PLACES;
  }

  go(direction: Direction): void {
    if (this.canGo(direction)) this.#show(this.#place + direction);
  }

  open(scene: Scene, beat = 0): void {
    this.#show(PLACES.findIndex((place) => place.scene === scene && place.beat === beat));
  }

  #show(place: number): void {
    this.#place = place;
    const { scene, session } = this;
    const beat = itemAt(scene.beats, this.beat);
    const run = runOf(scene);
    session.load(run, stepOf(run, beat), beat.levels ?? Infinity);
    session.arrangement.show(beat.views ?? scene.views);
    session.arrangement.plainTowers = scene.plainTowers ?? false;
    session.arrangement.litLevel = beat.litLevel;
  }
}
