import { sparePeg } from '../rules';
import type { Setup } from '../setup';
import { isTwoPeg, parametersOf, partsOf } from '../variant';
import type { Part, Role, SolverSite, Variant } from '../variant';
import type { Listing } from './listing';
import type { Line, Printer } from './printer';

function nameOf(printer: Printer, role: Role): string {
  return printer.renamed?.[role] ?? role;
}

function indented(lines: readonly Line[], indent: string): Line[] {
  return lines.map((line) => ({ ...line, text: indent + line.text }));
}

function bodyLines(variant: Variant, printer: Printer): Line[] {
  const { call, operation } = printer;
  const ends = [nameOf(printer, 'from'), nameOf(printer, 'to')];

  function peg(role: Role): string {
    const isComputed = role === 'aux' && isTwoPeg(variant);
    return isComputed ? operation('-', ['6', ...ends]) : nameOf(printer, role);
  }

  function move(site: SolverSite): Line {
    return { site, text: call('move', ['n', ...ends]) };
  }

  function when(site: SolverSite, condition: string, body: readonly Line[]): Line[] {
    return printer.conditional({ site, text: condition }, indented(body, printer.indent));
  }

  function baseCase({ base }: Variant): Line[] {
    if (base === 'none' || base === 'guards') return [];
    const leave: Line = { site: 'base-return', text: printer.earlyReturn };
    const condition = operation('=', ['n', base === 'zero' ? '0' : '1']);
    return when('base-test', condition, base === 'one' ? [move('base-move'), leave] : [leave]);
  }

  function partLines(part: Part): Line[] {
    if (part === 'move') return [move('move')];
    const pegs = parametersOf(variant).map((role) => peg(variant[part][role]));
    const text = call('hanoi', [operation('-', ['n', '1']), ...pegs]);
    const lines: Line[] = [{ site: `${part}-call`, text }];
    return isTwoPeg(variant) ? when(`${part}-test`, operation('>', ['n', '1']), lines) : lines;
  }

  return [...baseCase(variant), ...partsOf(variant).flatMap(partLines)];
}

function functionLines(variant: Variant, printer: Printer): Line[] {
  const names = parametersOf(variant).map((role) => nameOf(printer, role));
  // A brace on a line of its own follows the signature.
  const opening = printer.signature(names, isTwoPeg(variant)).split('\n');
  const lines: Line[] = [
    ...opening.map((text, index): Line => (index === 0 ? { site: 'enter', text } : { text })),
    ...indented(bodyLines(variant, printer), printer.indent),
    { site: 'end', text: printer.end },
  ];
  return indented(lines, printer.margin ?? '');
}

function startingCall({ variant, pegs, from, to }: Setup, printer: Printer): string {
  const route = { from, to, aux: sparePeg(from, to) };
  const args = parametersOf(variant).map((role) =>
    isTwoPeg(variant) ? String(route[role] + 1) : printer.quote(pegs[route[role]]),
  );
  return printer.call('hanoi', ['n', ...args]);
}

/** The offset just after the first whole use of a name. Brackets are part of an escaped one. */
function endOfName(code: string, name: string): number {
  const word = [...code.matchAll(/[\w[\]]+/g)].find(([text]) => text === name);
  if (!word) throw new Error(`The function has no parameter ${name}`);
  return word.index + name.length;
}

/** Prints the setup's program, and notes where its sites and its parameters came to stand. */
export function printWith(printer: Printer, setup: Setup): Listing {
  const { variant, pegs } = setup;
  const lines = functionLines(variant, printer);
  const solver = lines.map((line) => line.text).join('\n');
  const text = printer.program({
    solver,
    start: startingCall(setup, printer),
    numbered: isTwoPeg(variant),
    ascii: /^\p{ASCII}*$/u.test(pegs.join('')),
  });

  const offset = text.indexOf(solver);
  const first = text.slice(0, offset).split('\n').length;
  const endOf = (name: string): number => offset + endOfName(solver, name);
  return {
    text,
    lineOf: new Map(lines.flatMap(({ site }, index) => (site ? [[site, first + index]] : []))),
    functionLines: { first, last: first + lines.length - 1 },
    parameterEnds: new Map([
      ['n', endOf('n')],
      ...parametersOf(variant).map((role) => [role, endOf(nameOf(printer, role))] as const),
    ]),
  };
}
