/** The fixtures that go wrong on purpose. No other may get a finding. */
const MEANT = {
  'javascript/exceptions.js': ['exception'],
  'javascript/values/undo.js': ['exception'],
  'python/exceptions.py': ['exception'],
  'python/values/knapsack.py': ['shared-object'],
  'python/values/subsets-shared.py': ['shared-object'],
  'python/values/undo.py': ['exception'],
};

export const mistakesMeantIn = (path: string): string[] =>
  MEANT[path.replace('tests/fixtures/programs/', '')] ?? [];

/** The kinds of a run's findings, apart from those on its moves. */
export const mistakesOf = ({ subject }): string[] =>
  subject.findings.flatMap((finding) => ('call' in finding ? finding.kind : []));
