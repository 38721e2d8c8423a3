import { plainName } from '../../analysis/wrong-call/conventions';
import { Judge, type Opinion } from '../../analysis/wrong-call/judge';
import type { Reference } from '../../analysis/wrong-call/request';
import { Inquiry, verdictOn } from '../../analysis/wrong-call/search';
import type { Recorded } from '../../analysis/wrong-call/surroundings';
import { rulingOf } from '../../analysis/wrong-call/whole-run';
import type { Call } from '../../trace/model';
import type { Catalogue } from '../../wording';
import type { ProgramFinding } from '../../wording/explain-finding';
import { wrongCallWording, type WrongCallWording } from '../../wording/wrong-calls';
import { explainDifference } from './difference';
import { findingOf } from './search';

/** What a reference makes of a run, with no one else to ask. */
export interface Comparison {
  readonly verdict: 'right' | 'wrong' | 'unknown';
  readonly finding?: ProgramFinding;
  /** The wrong call whose sub-calls are all right, if the reference could answer for them all. */
  readonly culprit?: Call;
  /** How many questions it answered. */
  readonly questions: number;
  explain(words: Catalogue): string;
}

/** Why the difference that a reference found may not be the mistake. */
function doubtOf(
  opinion: Opinion | undefined,
  { reference }: WrongCallWording,
): string | undefined {
  if (opinion?.answer !== 'wrong') return undefined;
  const { difference, isStray } = opinion;
  if (difference.in === 'change' && difference.isAside) return reference.aside(difference.name);
  return isStray ? reference.stray : undefined;
}

/** Why a reference finds a call wrong, or has no answer. */
export function explainOpinion(
  call: Call,
  opinion: Opinion | undefined,
  catalogue: Catalogue,
): string | undefined {
  const words = wrongCallWording(catalogue);
  if (opinion?.answer === 'wrong')
    return [explainDifference(opinion.difference, words), doubtOf(opinion, words) ?? []]
      .flat()
      .join(' ');
  return opinion?.answer === 'unsure'
    ? words.reference.silences[opinion.why](plainName(call))
    : undefined;
}

export async function compareWith(trace: Recorded, reference: Reference): Promise<Comparison> {
  const judge = new Judge(trace, reference);
  const ruling = trace.ending.reason === 'finished' ? await rulingOf(judge) : undefined;
  if (ruling?.verdict !== 'wrong') {
    const explain = (catalogue: Catalogue): string => {
      const words = wrongCallWording(catalogue).reference;
      if (!ruling) return words.unfinished;
      return ruling.verdict === 'right' ? words.agrees : words.unknown[ruling.why];
    };
    return { verdict: ruling?.verdict ?? 'wrong', questions: 0, explain };
  }
  const inquiry = new Inquiry(trace, [verdictOn(ruling.suspect.call, 'wrong')]);
  await judge.answer(inquiry);
  const { focus, left, verdicts } = inquiry;
  const said = judge.saidOf(focus.call);
  const found = findingOf(inquiry, said?.answer === 'wrong' ? said.difference : ruling.difference);
  const explain = (words: Catalogue): string => {
    const [silence] = left.flatMap(
      ({ call }) => explainOpinion(call, judge.saidOf(call), words) ?? [],
    );
    const doubt = doubtOf(said, wrongCallWording(words));
    return [found.explain(words), doubt, silence].filter(Boolean).join(' ');
  };
  return {
    verdict: 'wrong',
    finding: { ...found, explain },
    culprit: left.length === 0 ? focus.call : undefined,
    questions: verdicts.length - 1,
    explain,
  };
}
