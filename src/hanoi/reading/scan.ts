import { itemAt } from '../../trace/lists';
import { PEGS } from '../rules';
import { MAX_PEG_NAME } from '../setup';
import type { Fields } from './fields';
import { Found, SHOWN_CHARACTERS, STRAY, UNSTATED } from './found';
import { pegName, type Layout } from './weigh';
import { namePattern } from './peg-names';
import { LINES, LONGEST_RECORD } from './records';
import { areAlike, rowOf, wordsOf, type Row } from './shapes';
import { groupBy, isNumber, literal, MISSING, NUMBER } from './tokens';

/** Bounds the work on a text whose other lines all differ. */
const MOST_LATE_WORDINGS = 1000;

const MARGIN = String.raw`[^\p{L}\d]*`;

interface Template {
  readonly pattern: RegExp;
  readonly fields: Fields;
}

/** A pattern for the rows worded like this one. `stray` is what else may stand in a peg's place. */
function patternOf(row: Row, fields: Fields, names: readonly string[], stray?: string): RegExp {
  const body = row.fixed.map((part, index) => {
    const fixed = part
      .split(' ')
      .map(literal)
      .join(String.raw`\s*`);
    const value = row.slots[index];
    if (value === undefined) return fixed;
    const slot = index - row.slots.length;
    const usual = isNumber(value) ? NUMBER : names.map(literal).join('|');
    const isPeg = slot === fields.from || slot === fields.to;
    const held =
      stray && isPeg ? `${isNumber(value) ? usual : namePattern(names)}|${stray}` : usual;
    return String.raw`${fixed}${fixed && String.raw`\s*`}(${held})\s*`;
  });
  return new RegExp(`^${MARGIN}?${body.join('')}${MARGIN}$`, 'u');
}

/** The less a wording has of its own, the more must a stray peg look like one. */
function strayIn(row: Row): string {
  const isTelling = wordsOf(row).length > 0 || /[>→]/.test(row.key);
  return isTelling
    ? String.raw`\S{0,${MAX_PEG_NAME}}?`
    : String.raw`${MISSING}|(?<!\p{L})\p{L}(?!\p{L})`;
}

/** Letters that touch the numbers of both pegs, as in `T1 -> T3`, belong to their names. */
function sharedPrefix({ shape, from, to }: Fields, slot: RegExp): string {
  const parts = shape.model.text.split(slot);
  const [one, other] = [from ?? to, to].map(
    (peg) => /[\p{Lu}\p{Ll}]{1,10}_?$/u.exec(parts.at(2 * peg - 1) ?? '')?.[0],
  );
  return one === other && isNumber(shape.model.slots.at(to) ?? '') ? (one ?? '') : '';
}

function describe(
  { shape: { model, rows }, from, to, disk }: Fields,
  slot: RegExp,
  prefix: string,
): string {
  const parts = model.text.split(slot).map((part, index, all) => {
    const place = (index - all.length) / 2;
    if (index % 2 === 0)
      return [from, to].includes(place + 0.5) ? part.slice(0, part.length - prefix.length) : part;
    if (place === from) return '{from}';
    if (place === to) return '{to}';
    if (place === disk) return '{disk}';
    return rows.every(({ slots }) => slots.at(place) === part) ? part : '…';
  });
  return parts.join('').replace(/\s+/g, ' ').trim().slice(0, SHOWN_CHARACTERS);
}

/** `3 7` before a list of pairs is its disks and its length. */
function isCountLine(record: string): boolean {
  const [disks = 0, moves, ...rest] = record.trim().split(/\s+/).map(Number);
  return disks >= PEGS.length && moves === 2 ** disks - 1 && rest.length === 0;
}

/** Reads every record of the text by the layout that its head showed. */
export function scan(text: string, { cut, names, slot, fields: all, others }: Layout): Found {
  const main = itemAt(all, 0);
  const prefix = sharedPrefix(main, slot);
  const found = new Found(
    names.map((name) => prefix + name),
    describe(main, slot, prefix),
    all,
    slot,
  );
  const wordings = all.flatMap((fields) =>
    [...groupBy(fields.shape.rows, (row) => row.key).values()].map((rows) => ({
      row: itemAt(rows, 0),
      fields,
    })),
  );
  const exact = wordings.map(({ row, fields }): Template => ({
    pattern: patternOf(row, fields, names),
    fields,
  }));
  const loose = wordings.map(({ row, fields }): Template => ({
    pattern: patternOf(row, fields, names, strayIn(row)),
    fields,
  }));
  const fieldsOfKey = new Map<string, Fields | undefined>(
    others.flatMap(({ rows }) => rows.map(({ key }) => [key, undefined])),
  );
  const pegs = new Map(names.map((name, peg) => [name, peg]));
  const pegOf = (value = ''): number => pegs.get(value) ?? pegs.get(pegName(value)) ?? STRAY;
  let certain = 0;

  function add(
    slots: readonly string[],
    { from, to, disk }: Fields,
    record: string,
    start: number,
  ): void {
    const source = from === undefined ? UNSTATED : pegOf(slots.at(from));
    const named = disk === undefined ? NaN : Number(slots.at(disk));
    found.add(source, pegOf(slots.at(to)), named, start, start + record.trimEnd().length);
  }

  function addMatch(templates: readonly Template[], record: string, start: number): boolean {
    const trimmed = record.trim();
    for (const { pattern, fields } of templates) {
      const slots = pattern.exec(trimmed);
      if (!slots) continue;
      if (templates === loose) {
        const stated = [fields.from, fields.to].map((peg) =>
          peg === undefined ? undefined : slots.at(peg),
        );
        const isCutShort = stated.includes('') && start + record.length === text.length;
        const namesNoPeg = stated.every((value) => pegOf(value) === STRAY);
        if (isCutShort || (namesNoPeg && wordsOf(fields.shape.model).length < 2)) continue;
      }
      add(slots, fields, record, start);
      certain = found.to.length;
      return true;
    }
    return false;
  }

  /** A wording that the head did not show is a move if it is like one and more moves follow. */
  function addLate(record: string, start: number): void {
    if (fieldsOfKey.size > MOST_LATE_WORDINGS) return;
    const row = rowOf(record, 0, slot);
    const { model } = main.shape;
    if (!fieldsOfKey.has(row.key)) {
      if (cut !== LINES && row.key.startsWith(model.key)) {
        add(row.slots.slice(0, model.slots.length), main, record, start);
        certain = found.to.length;
        return;
      }
      fieldsOfKey.set(
        row.key,
        all.find(
          ({ shape }) => shape.model.signature === row.signature && areAlike(shape.model, row),
        ),
      );
    }
    const fields = fieldsOfKey.get(row.key);
    if (fields && certain > 0) add(row.slots, fields, record, start);
  }

  for (const { 0: record, index } of text.matchAll(cut)) {
    if (record.length > LONGEST_RECORD || (certain === 0 && isCountLine(record))) continue;
    if (addMatch(exact, record, index)) continue;
    if (!addMatch(loose, record, index)) addLate(record, index);
  }
  found.keepFirst(certain);
  return found;
}
