import { itemAt } from '../../trace/lists';
import { MAX_PEG_NAME } from '../setup';
import { GAP, holdsPeg, type Wording } from '../wording';
import { alternativesOf, isMissing, isNumber, literal, LONGEST_LINE } from './text';
import { MISSING, NUMBER, SPACED, wordsOf } from './text';
import { isFullLength } from './trial';

/** How a text states its moves. */
export interface Layout {
  readonly wordings: readonly Wording[];
  /** Of the pegs. */
  readonly names: readonly string[];
  /** The moves stand anywhere in a line, and do not fill one each. */
  readonly runsOn: boolean;
}

/** A piece of text in one of a layout's wordings, and what its places hold. */
export interface Match {
  readonly wording: number;
  readonly values: readonly string[];
  readonly start: number;
  readonly end: number;
}

/** Indentation, bullets and the brackets of a list are no part of a line's wording. */
const MARGIN = String.raw`[^\p{L}\d\r\n]{0,${LONGEST_LINE}}`;
const NAME_PART = String.raw`[\p{L}\p{M}\d_]`;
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
  const known = [NUMBER, ...alternativesOf(names)];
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
  const held = wording.places.map((place) => (holdsPeg(place) ? peg : `${NUMBER}|${MISSING}`));
  const body = fixed.map((text, index) => (index > 0 ? `(${held[index - 1]})` : '') + text);
  // The last name ends with its word, or where the next move begins.
  const next = itemAt(fixed, 0) || known.join('|');
  return body.join('') + (runsOn && !fixed.at(-1) ? `(?:(?!${NAME_PART})|(?=${next}))` : '');
}

/** Finds a layout's wordings in a text, with `lead` and `trail` around them. */
function* search(
  text: string,
  layout: Layout,
  [lead, trail] = marginsOf(layout),
  anyName?: string,
): Generator<Match> {
  const { wordings } = layout;
  const body = wordings.map((wording) => wordingPattern(wording, layout, anyName)).join('|');
  const pattern = new RegExp(`${lead}(?:${body})${trail}`, 'gmu');
  for (let found; (found = pattern.exec(text));) {
    let [wording, group] = [0, 1];
    while (found[group] === undefined) group += itemAt(wordings, wording++).places.length;
    const values = found.slice(group, group + itemAt(wordings, wording).places.length);
    yield { wording, values, start: found.index, end: found.index + found[0].trimEnd().length };
  }
}

const marginsOf = ({ runsOn }: Layout): string[] =>
  runsOn ? ['', ''] : [`^${MARGIN}?`, `${MARGIN}$`];

function pegsOf({ wordings }: Layout, { wording, values }: Match): string[] {
  return values.filter((_, index) => holdsPeg(itemAt(itemAt(wordings, wording).places, index)));
}

/** All that stands in the places of pegs, for a layout whose names are not yet known. */
export function namesIn(text: string, layout: Layout): string[] {
  const anyName = String.raw`[\p{L}\p{So}\d](?:${NAME_PART}${layout.runsOn ? '' : '|[ -]'}){0,${MAX_PEG_NAME - 1}}?`;
  const matches = [...search(text, layout, marginsOf(layout), anyName)];
  return matches.flatMap((match) => pegsOf(layout, match));
}

function countWords({ wordings }: Layout, { wording }: Match): number {
  return wordsOf(itemAt(wordings, wording).fixed.join(' ')).length;
}

function* ownMatches(text: string, layout: Layout): Generator<Match> {
  const isName = (value: string): boolean => layout.names.includes(value);
  let hasBegun = false;
  for (const match of search(text, layout)) {
    // `3 7` before a list of pairs is its disks and its length.
    const [disks, moves, ...rest] = hasBegun ? [] : text.slice(match.start, match.end).split(/\s+/);
    if (Number(disks) > 2 && Number(moves) === 2 ** Number(disks) - 1 && rest.length === 0)
      continue;
    if (match.end === text.length && match.values.includes('')) continue;
    // `Welcome to Hanoi` is not worded like `A to C`.
    const isMove: boolean =
      (hasBegun && match.values.some(isName)) ||
      pegsOf(layout, match).every((value) => isNumber(value) || (hasBegun && isMissing(value))) ||
      pegsOf(layout, match).some(isName) ||
      countWords(layout, match) > 1;
    if (isMove) yield match;
    hasBegun ||= isMove;
  }
}

/** The move on the line of a prompt, whose answer was not echoed with a line break. */
function promptedMove(text: string, layout: Layout, first: Match): Match | undefined {
  const before = text.slice(0, Math.min(first.start, LONGEST_LINE ** 2));
  const move = [...search(before, layout, ['', `(?=${MARGIN}$)`])].at(-1);
  if (!move || !pegsOf(layout, move).every((peg) => isNumber(peg) || layout.names.includes(peg)))
    return undefined;
  if (countWords(layout, move) >= TELLING_WORDS) return move;
  if (!PROMPT.test(before.slice(0, move.start).split('\n').at(-1) ?? '')) return undefined;
  // `Task: A -> C` says what the move in the middle of a whole list says.
  const routes = Array.from(ownMatches(text, layout), ({ values }) => String(values));
  const isHeading =
    routes.length > 1 &&
    isFullLength(routes.length) &&
    routes[routes.length >> 1] === String(move.values);
  return isHeading ? undefined : move;
}

/** The pieces of a text that are worded as moves, in order. */
export function* matchesIn(text: string, layout: Layout): Generator<Match> {
  const matches = ownMatches(text, layout);
  const first = matches.next();
  if (first.done) return;
  const prompted = layout.runsOn ? undefined : promptedMove(text, layout, first.value);
  if (prompted) yield prompted;
  yield first.value;
  yield* matches;
}
