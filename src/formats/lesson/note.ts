import { micromark, type Options } from 'micromark';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';

/**
 * A note's Markdown. It has no images, which would be fetched, and no HTML, so `vector<int>` is text.
 * Emphasis may end before a Korean particle.
 */
export const NOTE_SYNTAX: Options['extensions'] = [
  { disable: { null: ['labelStartImage', 'htmlFlow', 'htmlText'] } },
  cjkFriendlyExtension(),
];

/** Keeps `n − 1` on one line. */
export const unbroken = (note: string): string => note.replaceAll(' − ', '\u00a0−\u00a0');

/** micromark escapes all text, and empties a link that could run a script. */
export function noteHtml(note: string): string {
  return micromark(unbroken(note), { extensions: NOTE_SYNTAX }).replaceAll(
    '<a href=',
    '<a target="_blank" rel="noreferrer" href=',
  );
}
