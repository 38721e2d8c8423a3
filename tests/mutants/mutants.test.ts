import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mutantsIn, study } from './study';

/** `npm run bench` studies them all. */
const SAMPLED = 30;
/** A mutant of these may loop for ever, which costs seconds. */
const SLOW = /merge-sort|queens/;

test.each(['python', 'javascript'])(
  'a wrong mutant in %s is blamed on a wrong call whose sub-calls are right',
  async (language) => {
    const mutants = mutantsIn(language).filter(({ example }) => !SLOW.test(example));
    const [sample] = fc.sample(fc.subarray(mutants, { minLength: SAMPLED, maxLength: SAMPLED }), 1);
    const fates = [];
    for (const mutant of sample) {
      const { fate } = await study(mutant);
      expect(fate, `${mutant.example}, line ${mutant.change}`).toMatch(
        /^(blamed rightly|equivalent|failing otherwise)$/,
      );
      fates.push(fate);
    }
    expect(fates).toContain('blamed rightly');
  },
);
