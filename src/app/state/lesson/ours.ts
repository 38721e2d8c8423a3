// Impera's own lesson, as a document like any other.
import recordings from 'virtual:lesson-recordings';
import { Collector } from '../../../engines/collector';
import { stopView, type Lesson, type Stop } from '../../../subjects/lesson/model';
import { programRun } from '../../../subjects/program';
import type { Run } from '../../../subjects/run';
import { runFor } from '../../../subjects/solver/setup';
import { USUAL_VIEW } from '../../../subjects/view-state';
import { itemAt, memoised } from '../../../trace/lists';
import type { StepKind } from '../../../trace/model';
import { lastStepOf, runningFrame, seek } from '../../../trace/position';
import { forEachStep } from '../../../trace/walk';
import type { LessonWording, SceneText } from '../../../wording/lessons';
import { SCENES, type Beat, type Scene } from './scenes';

const runOf = memoised(({ setup }: Scene): Run => {
  if (typeof setup !== 'string') return runFor(setup);
  const collector = new Collector(recordings[setup].source);
  for (const batch of recordings[setup].batches) collector.add(batch);
  return programRun(collector.finish({ reason: 'finished' }));
});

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

/** The first has the scene's name as its id, which links go by. */
function stopsOf(scene: Scene, { title, text, answer = '' }: SceneText): Stop[] {
  const { name, plainTowers = false, golden } = scene;
  const answered = scene.beats.findIndex(({ views }) => views?.includes('diagnosis'));
  return scene.beats.map((beat, index) => {
    const { levels = Infinity, views = scene.views, litLevel } = beat;
    const step = stepOf(runOf(scene), beat);
    return {
      ...(index === 0
        ? { id: name, title, note: text.join('\n\n') }
        : { id: `${name} ${index}`, title: '', note: index === answered ? answer : '' }),
      run: name,
      view: stopView({ ...USUAL_VIEW, step, levels, views, litLevel, plainTowers }),
      puzzle: views.length === 0 || undefined,
      golden,
    };
  });
}

export const ourLesson = memoised((words: LessonWording): Lesson => ({
  title: words.title,
  stops: SCENES.flatMap((scene) => stopsOf(scene, words.scenes[scene.name])),
  runs: new Map(SCENES.map((scene) => [scene.name, runOf(scene)])),
}));
