import { itemAt } from '../../trace/lists';
import { MAX_PEG_NAME } from '../setup';
import { GAP, holdsPeg, type Wording } from '../wording';
import { alternativesOf, isMissing, isNumber, literal, LONGEST_LINE } from './text';
import { MISSING, NUMBER, SPACED, wordsOf } from './text';

/** How a text states its moves. */
export interface Layout {
  readonly wordings: readonly Wording[];
  /** Of the pegs. */
  readonly names: readonly string[];
  /** The moves stand anywhere in a line, and do not fill one each. */
  readonly runsOn: boolean;
  /** What looks like a prompt and the first move is a heading. */
  readonly skipsPrompt?: boolean;
}

/** A piece of text in one of a layout's wordings, and what its places hold. */
export interface Match {
  readonly wording: number;
  readonly values: readonly string[];
  readonly start: number;
  readonly end: number;
  /** What stands before it on its line, if the line may as well be a heading. */
  readonly prompt?: string;
}

/** Matches in order. A list may have millions, so they need not all be kept. */
export interface Matches {
  forEach(visit: (match: Match) => void): void;
}

/** Indentation, bullets and the brackets of a list are no part of a line's wording. */
const MARGIN = String.raw`[^\p{L}\d\r\n]{0,${LONGEST_LINE}}`;
const NAME_PART = String.raw`[\p{L}\p{M}\d_]`;
/** A step's thousands may be grouped, long after the lines that its wording was learnt from. */
const COUNT = String.raw`${NUMBER}(?:[,.]\d{3})*?`;
/** The form of a Korean particle follows the sound of the value before it. */
const PARTICLES = ['으?로', '[을를]', '[이가]', '[은는]', '[와과]'];
const PARTICLE = new RegExp(`^ ?(?:${PARTICLES.map((forms) => `(${forms})`).join('|')})`);
/** With this many words, what ends a line is a move, and no heading that happens to end alike. */
const TELLING_WORDS = 3;
/** A question, and perhaps the echo of its answer. */
const PROMPT = /[:?>=：？]\s*(?:\d+\s*)?[^\p{L}\d]*$/u;

/** A pattern for the fixed text after a place, with `space` for its spaces. */
export function fixedPattern(text: string, space = ''): string {
  const [particle = '', ...forms] = PARTICLE.exec(text) ?? [];
  const words = literal(text.slice(particle.length)).trim().split(/\s+/);
  return [PARTICLES[forms.findIndex(Boolean)], ...words].filter(Boolean).join(space);
}

export function withoutMargins(fixed: readonly string[]): string[] {
  return fixed.map((text, index) => {
    if (index === 0) return text.replace(/^[^\p{L}\d…]+/u, '');
    return index === fixed.length - 1 ? text.replace(/(?<=^|[\p{L}\d…])[^\p{L}\d…]+$/u, '') : text;
  });
}

/** What may stand in a peg's place. The less a wording has of its own, the more like a peg it must be. */
function strayPattern({ fixed }: Wording, runsOn: boolean): string {
  return /[\p{L}>→]/u.test(fixed.join(''))
    ? String.raw`\[[^\]\n]{0,40}\]|[\p{L}\p{M}\d_?\uFFFD\0-\x08]{${Number(runsOn)},${MAX_PEG_NAME}}?`
    : String.raw`${MISSING}|(?<!\p{L})\p{L}(?!\p{L})`;
}

function wordingPattern(wording: Wording, { names, runsOn }: Layout, anyName?: string): string {
  const known = [...alternativesOf(names.filter((name) => !isNumber(name))), NUMBER];
  const peg = [...known, anyName ?? strayPattern(wording, runsOn)].join('|');
  // A printer may wrap the items of a list over lines.
  const space = String.raw`${runsOn ? '\\s' : '[^\\S\\r\\n]'}{0,80}`;
  // Before a name that is not known, a gap takes all the whole words that it can.
  const gap = anyName ? `.{0,60}(?<!${SPACED}(?=${SPACED}))` : '.{0,60}?';
  const texts = runsOn ? wording.fixed : withoutMargins(wording.fixed);
  const fixed = texts.map((text, index) => {
    const own = fixedPattern(text, space).replaceAll(GAP, gap);
    const [before, after] = [index > 0 ? space : '', index < wording.places.length ? space : ''];
    if (own) return before + own + after;
    return text && before && after ? String.raw`[^\S\r\n]{1,80}` : '';
  });
  const held = wording.places.map((place) => (holdsPeg(place) ? peg : `${COUNT}|${MISSING}`));
  const body = fixed.map((text, index) => (index > 0 ? `(${held[index - 1]})` : '') + text);
  // The last name ends with its word, or where the next move begins.
  const next = itemAt(fixed, 0) || known.join('|');
  return body.join('') + (runsOn && !fixed.at(-1) ? `(?:(?!${NAME_PART})|(?=${next}))` : '');
}

/** Finds a layout's wordings in a text, with `lead` and `trail` around them. */
function search(
  text: string,
  layout: Layout,
  [lead, trail] = marginsOf(layout),
  anyName?: string,
): Matches {
  const body = layout.wordings.map((wording) => wordingPattern(wording, layout, anyName)).join('|');
  const pattern = new RegExp(`${lead}(?:${body})${trail}`, 'gmu');
  const sizes = layout.wordings.map(({ places }) => places.length);
  return {
    forEach(visit) {
      for (let found; (found = pattern.exec(text));) {
        let wording = 0;
        let group = 1;
        while (found[group] === undefined) group += itemAt(sizes, wording++);
        const values = new Array<string>(itemAt(sizes, wording));
        for (let place = 0; place < values.length; place++)
          values[place] = found[group + place] ?? '';
        visit({
          wording,
          values,
          start: found.index,
          end: found.index + found[0].trimEnd().length,
        });
      }
    },
  };
}

export function allOf(matches: Matches): Match[] {
  const all: Match[] = [];
  matches.forEach((match) => all.push(match));
  return all;
}

const marginsOf = ({ runsOn }: Layout): string[] =>
  runsOn ? ['', ''] : [`^${MARGIN}?`, `${MARGIN}$`];

function pegsOf({ wordings }: Layout, { wording, values }: Match): string[] {
  return values.filter((_, index) => holdsPeg(itemAt(itemAt(wordings, wording).places, index)));
}

/** All that stands in the places of pegs, for a layout whose names are not yet known. */
export function namesIn(text: string, layout: Layout): string[] {
  const anyName = String.raw`[\p{L}\p{So}\d](?:${NAME_PART}${layout.runsOn ? '' : '|[ -]'}){0,${MAX_PEG_NAME - 1}}?`;
  const matches = allOf(search(text, layout, marginsOf(layout), anyName));
  return matches.flatMap((match) => pegsOf(layout, match));
}

function countWords({ wordings }: Layout, { wording }: Match): number {
  return wordsOf(itemAt(wordings, wording).fixed.join(' ')).length;
}

/** `3 7` before a list of pairs is its disks and its length. */
function isCountLine(line: string): boolean {
  const [disks = 0, moves, ...rest] = line.split(/\s+/).map(Number);
  return disks > 2 && moves === 2 ** disks - 1 && rest.length === 0;
}

/** `Welcome to Hanoi` is not worded like `A to C`, and a last line may be cut short. */
function isMove(text: string, layout: Layout, match: Match, hasBegun: boolean): boolean {
  const { values, start, end } = match;
  if (end === text.length && values.includes('')) return false;
  if (hasBegun && layout.names.includes(values[values.length - 1] ?? '')) return true;
  if (!hasBegun && isCountLine(text.slice(start, end))) return false;
  const pegs = pegsOf(layout, match);
  return (
    pegs.some((peg) => layout.names.includes(peg)) ||
    pegs.every((peg) => isNumber(peg) || (hasBegun && isMissing(peg))) ||
    countWords(layout, match) > 1
  );
}

/** The move on the line of a prompt, whose answer was not echoed with a line break. */
function promptedMove(text: string, layout: Layout, first: Match): Match | undefined {
  const before = text.slice(0, Math.min(first.start, LONGEST_LINE ** 2));
  const move = allOf(search(before, layout, ['', `(?=${MARGIN}$)`])).at(-1);
  if (!move || !pegsOf(layout, move).every((peg) => isNumber(peg) || layout.names.includes(peg)))
    return undefined;
  if (countWords(layout, move) >= TELLING_WORDS) return move;
  const prompt = before.slice(0, move.start).split('\n').at(-1) ?? '';
  return PROMPT.test(prompt) && !layout.skipsPrompt ? { ...move, prompt } : undefined;
}

/** The pieces of a text that are worded as moves. */
export function matchesIn(text: string, layout: Layout): Matches {
  return {
    forEach(visit) {
      let hasBegun = false;
      search(text, layout).forEach((match) => {
        if (!isMove(text, layout, match, hasBegun)) return;
        const prompted = !hasBegun && !layout.runsOn && promptedMove(text, layout, match);
        if (prompted) visit(prompted);
        visit(match);
        hasBegun = true;
      });
    },
  };
}
