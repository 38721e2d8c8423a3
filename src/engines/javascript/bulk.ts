import type { AnyNode, CallExpression, NewExpression } from 'acorn';
import { full } from 'acorn-walk';
import type { Parsed } from './parse';
import type { Survey } from './survey';

/** These take constant time, or only copy items, which the trace then counts. */
const COUNTED = new Set(
  `abs floor ceil round trunc sqrt pow max min log write Number String BigInt parseInt isArray charAt
  get set has add push pop shift unshift slice substring concat`.split(/\s+/),
);

/** The lines on which a library function may do any amount of work, in one step. */
export function bulkLinesIn({ tree, lineAt }: Parsed, { functionNames }: Survey): number[] {
  const own = new Set([...functionNames.values()].flatMap((name) => name.split('.')));
  function isBulk({ callee, arguments: given }: CallExpression | NewExpression): boolean {
    const named: AnyNode = callee.type === 'MemberExpression' ? callee.property : callee;
    const name = 'name' in named ? named.name : '';
    const spreads = /^m(ax|in)$/.test(name) && given.some(({ type }) => type === 'SpreadElement');
    return spreads || !(own.has(name) || COUNTED.has(name));
  }
  const lines = new Set<number>();
  // A statement's step is on its first line, and a call's may be on its own.
  full(tree, (statement) => {
    if (
      !/^(Expression|Return)Statement$|^VariableDeclaration$|^(Call|New)Expression$/.test(
        statement.type,
      )
    )
      return;
    full(statement, (node) => {
      const isCall = node.type === 'CallExpression' || node.type === 'NewExpression';
      if (isCall && isBulk(node)) lines.add(lineAt(statement.start));
    });
  });
  return [...lines];
}
