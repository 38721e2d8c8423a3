import { referenceOf } from '../../src/engines/reference';
import { openTrace } from '../../src/subjects/opening';
import { compareWith } from '../../src/subjects/program/comparison';
import { Refusal } from '../../src/trace/refusal';
import { callText } from '../../src/trace/text';
import { runCpp } from '../support/cpp';
import { traced } from '../support/traced';
import type { Mutant } from './mutate';
import { truthOf } from './oracles';
import { outcomeOf, subCallsOf } from './plain';

export { mutantsIn } from './mutate';

export type Fate =
  | 'not compiled'
  | 'failing otherwise'
  /** It gives what the original gives, and is found right, or is not. */
  | 'equivalent'
  | 'doubted'
  /** It gives something else. One that is `missed` is found right all the same. */
  | 'blamed rightly'
  | 'declined'
  | 'missed'
  | 'misblamed';

const record = async ({ language, code, call }) =>
  (await (language === 'cpp' ? runCpp(code, { call }) : traced(language, code, call))).trace;

const kept = new Map();

/** Many mutants ask the same of their original. */
function recordOnce(source) {
  const key = `${source.code}\n${source.call}`;
  if (!kept.has(key)) kept.set(key, record(source));
  return kept.get(key);
}

/** With the original as the reference. */
export async function study(mutant: Mutant) {
  const { language, original, code } = mutant;
  const trace = await record({ language, code }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (!trace) return { fate: 'not compiled' as Fate };
  if (trace.ending.reason !== 'finished')
    return { fate: 'failing otherwise' as Fate, run: openTrace(trace) };

  const reference = referenceOf(await recordOnce({ language, code: original }), recordOnce);
  const { verdict, culprit, questions, explain } = await compareWith(trace, reference);
  const truths =
    culprit && culprit !== trace.root
      ? truthOf(mutant, trace, [culprit, ...subCallsOf(culprit)])
      : [];

  function fateOf(): Fate {
    if (outcomeOf(trace) === outcomeOf(reference.trace))
      return verdict === 'right' ? 'equivalent' : 'doubted';
    if (!culprit) return verdict === 'right' ? 'missed' : 'declined';
    // The top level is never changed, so it is never to blame.
    const [own, ...others] = truths;
    return own === 'wrong' && others.every((truth) => truth === 'right')
      ? 'blamed rightly'
      : 'misblamed';
  }
  return {
    fate: fateOf(),
    questions,
    explain,
    blame: culprit && `${callText(culprit)}: ${truths}`,
  };
}
