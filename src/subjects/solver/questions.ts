import type { Answer, Question as Asked } from '../../hanoi/questions';
import type { PegNames } from '../../hanoi/rules';
import type { Catalogue } from '../../wording';
import type { Question } from '../quiz';
import type { Sheet } from '../run';
import { nameGoal } from './narration';

function textOf(answer: Answer, pegs: PegNames, words: Catalogue, sheet: Sheet): string {
  if ('call' in answer) return answer.call;
  if ('frame' in answer) return words.predict.resumesAt(answer.frame, sheet.lineOf(answer.site));
  if (!('move' in answer)) return words.predict.allEnds;
  const { disk, from, to } = answer.move;
  return words.narration.moveLine({ disk, from: pegs[from], to: pegs[to] });
}

export function wordQuestion(pegs: PegNames, question: Asked): Question {
  const { kind, step, depth, call, part = 'first' } = question;
  const goal = nameGoal(pegs, question.goal);
  return {
    step,
    depth,
    text: ({ predict }) => predict.ask[kind === 'call' ? part : kind](call),
    answers: question.answers.map((answer) => ({
      right: answer.why === 'right',
      text: (words, sheet) => textOf(answer, pegs, words, sheet),
      reason: ({ predict }) =>
        (answer.why === 'right' ? predict.because[kind] : predict.confusions[answer.why])(goal),
    })),
  };
}
