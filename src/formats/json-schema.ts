import * as v from 'valibot';
import { TRAITS } from '../trace/model';
import { callEnd, decimal, ending, integer, plain as value, source } from './saved/schema';

export const TREE_MARK = 'impera-tree';
export const TREE_VERSION = 1;

const variables = v.record(v.string(), value);

export const treeCallSchema: v.GenericSchema = v.strictObject({
  step: v.pipe(decimal, v.description('The step that enters this call.')),
  function: v.string(),
  args: variables,
  end: callEnd,
  result: v.optional(value),
  yielded: v.optional(v.literal(true)),
  trait: v.optional(v.picklist(TRAITS)),
  outputs: v.array(
    v.strictObject({
      afterCalls: v.pipe(integer, v.description('How many of the sub-calls came before it.')),
      value: v.union([v.string(), variables]),
    }),
  ),
  omittedCalls: v.optional(
    v.pipe(decimal, v.description('How many calls under this one were left out.')),
  ),
  calls: v.array(v.lazy(() => treeCallSchema)),
});

/** What the `json` format writes. */
export const treeSchema = v.pipe(
  v.strictObject({
    format: v.literal(TREE_MARK),
    version: v.literal(TREE_VERSION),
    source,
    ending,
    root: v.nullable(treeCallSchema),
  }),
  v.title('Impera call tree, version 1'),
);
