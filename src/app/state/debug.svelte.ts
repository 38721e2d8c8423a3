import type { Link } from '../../subjects/link';
import { readSolverLink, setupLink } from '../../subjects/solver/setup';
import { viewLink } from '../../subjects/view-link';
import type { Mode } from './mode';
import { Session } from './session.svelte';

/** The built-in solver in the debugger. */
export class Debug implements Mode {
  readonly session = new Session(readSolverLink({}));
  readonly setupLink = $derived(setupLink(this.session.run));
  readonly link = $derived({ ...this.setupLink, ...viewLink(this.session.view) });

  read(link: Link): () => void {
    const shown = readSolverLink(link);
    return () => this.session.apply(shown);
  }
}
