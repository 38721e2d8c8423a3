import { LINES, sampleOf } from './records';

const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = String.raw`${YEAR}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]${YEAR}`;
const TIME = String.raw`\d\d?:[0-5]\d:[0-5]\d(?:[.,]\d{3,9})?(?:[-+]\d\d:?\d\d)?`;
const STAMP = new RegExp(String.raw`(?<!\d)(?:${DATE}|${TIME})(?!\d)`, 'g');

/** Hides the dates and times of a log, whose parts look like pegs and disks. Nothing shifts. */
export function withoutStamps(text: string): string {
  const isLog = sampleOf(text, LINES).records.some((record) => record.search(STAMP) >= 0);
  return isLog ? text.replace(STAMP, (stamp) => '…'.padEnd(stamp.length)) : text;
}
