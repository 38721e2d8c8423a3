import type { Link } from '../subjects/link';
import type { ListSource } from '../subjects/run';

/** What an offline player carries: a saved trace, and where to open it. */
export interface Cargo {
  readonly trace: string;
  /** The list that the trace was reconstructed from, which the trace itself does not hold. */
  readonly list?: ListSource;
  readonly link: Link;
}

/** The id of the element that holds it, as JSON. */
export const CARGO_ID = 'impera-cargo';
