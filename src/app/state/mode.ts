import type { Link } from '../../subjects/link';
import type { Session } from './session.svelte';

export const MODES = ['debug', 'lesson', 'puzzle', 'code'] as const;
export type ModeName = (typeof MODES)[number];

/** One of the app's tabs. It keeps its place while another is shown. */
export interface Mode {
  /** The one on the screen, if there is one. */
  readonly session?: Session;
  /** Its part of the address. */
  readonly link: Link;
  /** Only checks a link, and gives back the change to make, so that a fault anywhere changes nothing. */
  read(link: Link): (() => void) | Promise<() => void>;
}
