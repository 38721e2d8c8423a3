import { printListing } from '../../hanoi/listings';
import type { CodeLanguage, Listing } from '../../hanoi/listings/listing';
import type { Run } from '../../hanoi/run';
import { sitesOf, type SolverSite } from '../../hanoi/variant';
import type { Site } from '../../trace/model';
import type { ProgramSource } from '../../trace/program';

/** The code that a run is shown in: a listing of the solver, or a user's program. */
export interface Sheet extends Partial<Pick<Listing, 'functionLines' | 'parameterEnds'>> {
  readonly text: string;
  readonly language: CodeLanguage | ProgramSource['language'];
  /** The sites that can hold a breakpoint, in order. */
  readonly sites: readonly Site[];
  lineOf(site: Site): number;
}

export function sheetOf({ trace: { source } }: Run, language: CodeLanguage): Sheet {
  if (source.kind === 'program') {
    const sites = source.code.split('\n').map((_, index) => index + 1);
    return { text: source.code, language: source.language, sites, lineOf: Number };
  }
  const listing = printListing(source.setup, language);
  const lineOf = (site: Site): number => listing.lineOf.get(site as SolverSite) ?? 1;
  return { ...listing, language, sites: sitesOf(source.setup.variant), lineOf };
}
