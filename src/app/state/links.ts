import { readCount, readSwitch, type Link } from '../../hanoi/link';
import { readPlace } from '../../hanoi/place';
import { PEGS, type Task } from '../../hanoi/rules';
import type { Run } from '../../hanoi/run';
import { itemAt } from '../../trace/lists';
import { MAX_DEPTH } from '../../trace/model';
import { readChoice } from '../../trace/names';
import { Refusal } from '../../trace/refusal';
import { STRIDES } from '../../trace/strides';
import type { Lesson } from '../lesson/lesson.svelte';
import { SCENES } from '../lesson/scenes';
import { USUAL_VIEWS, VIEWS } from './arrangement.svelte';
import { Puzzle } from './puzzle.svelte';
import { MAX_SEED, quizFor, type Quiz } from './quiz.svelte';
import type { Session } from './session.svelte';

/*
 * Each mode's part of a link, written and read. Reading only checks, and gives back the change to
 * make, so that a link with a fault anywhere changes nothing.
 */

export const flag = (on: boolean): string | undefined => (on ? '1' : undefined);

export function sessionLink({ cursor, stride, folding, quiz, arrangement }: Session): Link {
  const views = String(arrangement.views);
  return {
    step: cursor > 1n ? String(cursor) : undefined,
    by: stride === 'line' ? undefined : stride,
    levels: folding.levels === Infinity ? undefined : String(folding.levels),
    predict: quiz && String(quiz.seed),
    answers: quiz?.chosen.map((answer) => answer + 1).join('') || undefined,
    views: views === String(USUAL_VIEWS) ? undefined : views,
    whatif: flag(arrangement.whatIf),
  };
}

function readQuiz(run: Run, { predict, answers = '' }: Link): Quiz | undefined {
  if (predict === undefined) return undefined;
  const quiz = quizFor(run, readCount('predict', predict || '1', MAX_SEED));
  if (![...answers].every((digit) => quiz?.answer(Number(digit) - 1))) {
    throw new Refusal({ code: 'link-value', key: 'answers', text: answers });
  }
  return quiz;
}

export function readSessionLink(run: Run, link: Link): (session: Session) => void {
  const step = readPlace(run, link);
  const stride = readChoice('by', link.by ?? 'line', STRIDES);
  const levels = link.levels === undefined ? Infinity : readCount('levels', link.levels, MAX_DEPTH);
  const views = link.views
    ?.split(',')
    .filter(Boolean)
    .map((view) => readChoice('views', view, VIEWS));
  const whatIf = readSwitch(link, 'whatif');
  const quiz = readQuiz(run, link);
  return (session) => {
    session.restore(run, step ?? 1n, levels, quiz);
    session.stride = stride;
    session.arrangement.show(views ?? USUAL_VIEWS);
    session.arrangement.whatIf = whatIf;
  };
}

export function lessonLink({ scene, beat }: Lesson): Link {
  return { scene: scene.name, beat: beat > 0 ? String(beat + 1) : undefined };
}

export function readLessonLink(link: Link): (lesson: Lesson) => void {
  const names = SCENES.map(({ name }) => name);
  const scene = itemAt(
    SCENES,
    link.scene === undefined ? 0 : names.indexOf(readChoice('scene', link.scene, names)),
  );
  const beat = readCount('beat', link.beat ?? '1', scene.beats.length);
  return (lesson) => lesson.open(scene, beat - 1);
}

/** Each move is two digits: the places of its pegs, from 1 to 3. */
export function puzzleLink({ made }: Puzzle): Link {
  return { played: made.map(({ from, to }) => `${from + 1}${to + 1}`).join('') || undefined };
}

export function readPuzzleLink(task: Task, { played = '' }: Link): Puzzle {
  const puzzle = new Puzzle(task);
  for (const move of played.match(/..?/gs) ?? []) {
    const [from, to] = [...move].map((digit) => PEGS[Number(digit) - 1]);
    if (from === undefined || to === undefined || !puzzle.move(from, to)) {
      throw new Refusal({ code: 'link-value', key: 'played', text: played });
    }
  }
  return puzzle;
}
