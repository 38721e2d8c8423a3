import type { Link } from '../subjects/link';

/** What an offline player carries: a saved trace, and where to open it. */
export interface Cargo {
  readonly trace: string;
  readonly link: Link;
}

/** The id of the element that holds it, as JSON. */
export const CARGO_ID = 'impera-cargo';
