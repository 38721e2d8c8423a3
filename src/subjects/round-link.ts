import { Refusal } from '../trace/refusal';
import { readCount, type Link } from './link';
import { MAX_SEED, type Round } from './quiz';
import type { Run } from './run';

export function roundLink(round: Round | undefined): Link {
  const { seed, chosen = [], typed = [], reviewed } = round ?? {};
  const escaped = typed.map((text) => text.replace(/[%|]/g, encodeURIComponent));
  return {
    predict: seed?.toString(),
    typed: typed.length > 0 ? escaped.join('|') : undefined,
    answers: chosen.map((answer) => answer + 1).join('') || undefined,
    review: reviewed === undefined ? undefined : String(reviewed + 1),
  };
}

/** Refuses answers that the run has no questions for, or has not come to. */
export function readRound({ subject }: Run, link: Link): Round | undefined {
  if (link.predict === undefined) return undefined;
  const seed = readCount('predict', link.predict || '1', MAX_SEED);
  const questions = subject.questions?.(seed);
  const toType = subject.exam?.().questions.length ?? 0;
  const typed = link.typed?.split('|').map((text) => text.replace(/%25|%7C/g, decodeURIComponent));
  const chosen = [...(link.answers ?? '')].map((digit) => Number(digit) - 1);
  const left = toType - (typed?.length ?? 0);
  const faults = {
    typed: left < 0,
    answers: chosen.some((answer, index) => left > 0 || !questions?.[index]?.answers[answer]),
    review: !typed || left > 0 || chosen.length !== questions?.length,
  };
  for (const key of ['typed', 'answers', 'review'] as const) {
    const text = link[key];
    if (faults[key] && text !== undefined) throw new Refusal({ code: 'link-value', key, text });
  }
  const reviewed =
    link.review === undefined ? undefined : readCount('review', link.review, toType) - 1;
  return questions && { seed, chosen, typed, reviewed };
}
