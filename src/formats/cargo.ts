import type { Link } from '../subjects/link';
import type { ListSource } from '../subjects/run';

/** What an offline player carries, and where to open it: the text of a saved trace, or of a lesson. */
export type Cargo = { readonly link: Link } & (
  | {
      readonly trace: string;
      /** The list that the trace was reconstructed from, which the trace itself does not hold. */
      readonly list?: ListSource;
    }
  | { readonly lesson: string }
);

/** The id of the element that holds it, as JSON. */
export const CARGO_ID = 'impera-cargo';
