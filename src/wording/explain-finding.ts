import type { Runaway } from '../analysis/runaway';
import type { MoveFinding } from '../hanoi/findings';
import type { BrokenRule, PegNames } from '../hanoi/rules';
import type { Call } from '../trace/model';
import type { Catalogue } from './catalogue';

/** It words itself, so that only a reader of programs fetches those sentences. */
export interface ProgramFinding {
  readonly kind:
    | 'result-dropped'
    | 'no-progress'
    | 'base-missed'
    | 'shared-object'
    | 'exception'
    | 'wrong-result'
    | 'cut';
  readonly step: bigint;
  /** The one that runs at that step, and its line to look at. */
  readonly call: Call;
  readonly line: number;
  heading(words: Catalogue): string;
  explain(words: Catalogue): string;
}

/** Something wrong with a run, and the step that shows it. */
export type Finding =
  MoveFinding | ProgramFinding | ({ readonly kind: 'runaway'; readonly step: bigint } & Runaway);

export function explainRule(
  broken: BrokenRule,
  pegs: PegNames,
  { diagnosis: { rules } }: Catalogue,
): string {
  switch (broken.rule) {
    case 'no-such-peg':
      return rules.noSuchPeg;
    case 'empty-peg':
      return rules.emptyPeg(pegs[broken.from]);
    case 'same-peg':
      return rules.samePeg(pegs[broken.from]);
    case 'larger-on-smaller':
      return rules.largerOnSmaller(broken.disk, broken.below);
  }
}

export function headingOf(finding: Finding, catalogue: Catalogue): string {
  if ('heading' in finding) return finding.heading(catalogue);
  return catalogue.diagnosis.kinds[finding.kind];
}

export function explainFinding(finding: Finding, catalogue: Catalogue): string {
  if ('explain' in finding) return finding.explain(catalogue);
  const words = catalogue.diagnosis;
  if (finding.kind === 'runaway')
    return words.runaway(finding.name, `${finding.first.join(', ')}, …, ${finding.last}`);
  const { move, stated, pegs } = finding;
  const route = [stated.from, stated.to]
    .map((peg) => (peg === undefined ? '?' : pegs[peg]))
    .join('→');
  switch (finding.kind) {
    case 'detour': {
      const { expected } = finding;
      if (!expected) return words.pastTheEnd(move, route);
      return words.detour(
        move,
        route,
        expected.disk,
        `${pegs[expected.from]}→${pegs[expected.to]}`,
      );
    }
    case 'wrong-disk':
      return words.wrongDisk[finding.cause](move, finding.named, finding.taken);
    case 'illegal':
      return words.illegal(move, route, explainRule(finding.broken, pegs, catalogue));
  }
}
