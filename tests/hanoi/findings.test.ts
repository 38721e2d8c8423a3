import { expect, test } from 'vitest';
import { MOVE_PLACES, ROLE_ORDERS } from '../../src/hanoi/variant';
import { runOf } from '../support/runs';

test('findings come in the order of their moves, for every “what if”', () => {
  let ledByWrongDisk = 0;
  for (const base of ['one', 'zero', 'silent', 'none'])
    for (const place of MOVE_PLACES)
      for (const first of ROLE_ORDERS.map(String))
        for (const second of ROLE_ORDERS.map(String)) {
          const { findings } = runOf(3, { base, place, first, second }).subject;
          const steps = findings.map(({ step }) => Number(step));
          expect(steps).toEqual(steps.toSorted((one, other) => one - other));
          if (findings[0]?.kind === 'wrong-disk') ledByWrongDisk++;
        }
  expect(ledByWrongDisk).toBeGreaterThan(0);
});
