import { memoised } from '../../trace/lists';
import { keyName } from './items';
import { contentsOf, isNothing } from './links';
import type { Skeleton } from './skeleton';

/** The field with the most different values, such as a key rather than a height. */
export const keyField = memoised(({ branches, span: [, end] }: Skeleton): string | undefined => {
  const seen = new Map<string, Set<string>>();
  for (const node of branches.keys()) {
    for (const [field, value] of contentsOf(node, end).values) {
      if (!isNothing(value))
        seen.set(field, (seen.get(field) ?? new Set()).add(keyName(value, end)));
    }
  }
  return [...seen].sort(([, one], [, other]) => other.size - one.size)[0]?.[0];
});
