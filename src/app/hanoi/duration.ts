import type { Catalogue } from '../../wording';

/** The largest first. A year is 365¼ days. */
const UNITS = [
  ['year', 31_557_600],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Up to here, seconds say more than minutes would. */
const MAX_PLAIN_SECONDS = 600;

export function durationText(seconds: bigint, words: Catalogue): string {
  const { language } = words;
  const plain = { style: 'unit', unitDisplay: 'long' } as const;
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? [];
  if (seconds <= MAX_PLAIN_SECONDS || !length)
    return seconds.toLocaleString(language, { ...plain, unit: 'second' });
  const amount = Number(seconds) / length;
  const long = amount >= 1e6 ? ({ notation: 'compact', compactDisplay: 'long' } as const) : {};
  const text = amount.toLocaleString(language, {
    ...plain,
    ...long,
    unit,
    maximumSignificantDigits: 3,
  });
  return words.teaching.counting.about(text);
}
