import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearRows } from '../../src/app/ui/near';

const ROWS = Array.from({ length: 100 }, (_, row) => row);

test('every row in sight is drawn, and few others', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 94 })), (firsts) => {
      const near = nearRows();
      for (const first of firsts) {
        const drawn = ROWS.filter(near(first, first + 5));
        expect(drawn).toEqual(expect.arrayContaining(ROWS.slice(first, first + 6)));
        expect(drawn.length).toBeLessThanOrEqual(6 + 8);
      }
    }),
  );
});

test('going up and down by a few rows drops none', () => {
  const near = nearRows();
  const drawn = [20, 24, 21, 23, 20].map((first) => ROWS.filter(near(first, first + 5)));
  expect(drawn.slice(1)).toEqual(Array(4).fill(ROWS.slice(20, 30)));
});
