import { describe, expect, test } from 'vitest';
import { printListing } from '../../src/hanoi/listings';
import { CODE_LANGUAGES, type Listing } from '../../src/hanoi/listings/listing';
import { readSetup, type Setup } from '../../src/hanoi/setup';
import { MOVE_PLACES, parametersOf, ROLE_ORDERS, sitesOf, VARIANTS } from '../../src/hanoi/variant';
import type { SolverSite } from '../../src/hanoi/variant';

const SETUPS: Setup[] = Object.entries(VARIANTS).flatMap(([name, variant]) =>
  ROLE_ORDERS.flatMap((order) =>
    MOVE_PLACES.map((place) => ({
      ...readSetup({ variant: name }),
      variant: { ...variant, order, place },
    })),
  ),
);

const MOVE = /^\(?move\W+n\W+from_?\W+to\W+$/i;
const GUARD = /^\(?(if|when)\W+(n > 1|> n 1)/i;
const CALL = /^\(?hanoi\W+n\W+1\b/i;

/** What the line of each site says, in any of the languages. */
const SITE_PATTERNS: Record<SolverSite, RegExp> = {
  enter: /^(procedure|(static )?void|\(defun|def|function|Sub) hanoi\b/i,
  'base-test': /^\(?(if|when)\W+(n =+ [01]|= n [01])/i,
  'base-move': MOVE,
  'base-return': /^\(?return/i,
  'first-test': GUARD,
  'first-call': CALL,
  move: MOVE,
  'second-test': GUARD,
  'second-call': CALL,
  end: /^(\}|end procedure|End Sub|return|\(values\)\))$/,
};

function functionOf({ text, functionLines }: Listing): string[] {
  return text.split('\n').slice(functionLines.first - 1, functionLines.last);
}

describe.each(CODE_LANGUAGES)('a listing in %s', (language) => {
  const printed = SETUPS.map((setup) => ({ ...setup, listing: printListing(setup, language) }));

  test('gives each site a line of its own, in order, from signature to end', () => {
    for (const { variant, listing } of printed) {
      const lines = [...listing.lineOf.values()];
      expect([...listing.lineOf.keys()]).toEqual(sitesOf(variant));
      expect(lines).toEqual([...new Set(lines)].sort((one, other) => one - other));
      expect({ first: lines[0], last: lines.at(-1) }).toEqual(listing.functionLines);
    }
  });

  test('points each site at the statement that takes its step', () => {
    for (const { listing } of printed) {
      const lines = listing.text.split('\n');
      for (const [site, line] of listing.lineOf) {
        expect(lines[line - 1]?.trim()).toMatch(SITE_PATTERNS[site]);
      }
    }
  });

  test('finds the end of each parameter in the signature', () => {
    for (const { variant, listing } of printed) {
      expect([...listing.parameterEnds.keys()]).toEqual(['n', ...parametersOf(variant)]);
      for (const [name, end] of listing.parameterEnds) {
        const before = listing.text.slice(0, end);
        expect(before.split('\n')).toHaveLength(listing.functionLines.first);
        expect(before).toMatch(new RegExp(`[ ([]${name}[_\\]]?$`));
        expect(listing.text[end]).toMatch(/[ ,:)]/);
      }
    }
  });

  test('keeps the function small enough for the code view', () => {
    for (const { listing } of printed) {
      const body = functionOf(listing).slice(1);
      expect(body.length).toBeLessThanOrEqual(10);
      expect(body.filter((line) => line.trim() === '' || line.length > 48)).toEqual([]);
    }
  });

  test('does not depend on the number of disks', () => {
    expect(printListing(readSetup({ n: '64' }), language)).toEqual(
      printListing(readSetup({ n: '0' }), language),
    );
  });

  test('starts with the chosen pegs, in the order of the parameters', () => {
    const setup = readSetup({ pegs: 'L,M,R', from: 'R', to: 'L', order: 'from,aux,to' });
    expect(printListing(setup, language).text).toMatch(/hanoi\W+n\W+R\W+M\W+L\W/i);
  });
});

test('the default listing reads as in a textbook', () => {
  expect(functionOf(printListing(readSetup({}), 'pseudocode'))).toEqual([
    'procedure hanoi(n, from, to, aux)',
    '  if n = 1 then',
    '    move(n, from, to)',
    '    return',
    '  end if',
    '  hanoi(n - 1, from, aux, to)',
    '  move(n, from, to)',
    '  hanoi(n - 1, aux, to, from)',
    'end procedure',
  ]);
});
