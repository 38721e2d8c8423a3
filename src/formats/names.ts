import type { Outline } from '../subjects/lesson/model';

/** In characters. With all that may follow, a name in Hangul stays within a file system's 255 bytes. */
const MAX_NAME = 44;

/** Letters, digits and hyphens, which every system takes and no shell acts on. */
export function hyphenated(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-').replace(/^-|-$/g, '');
}

export const shortName = (name: string): string =>
  hyphenated([...name].slice(0, MAX_NAME).join(''));

/** What a lesson's files are called, without their endings. */
export const lessonName = ({ title }: Outline): string => shortName(hyphenated(title)) || 'lesson';
