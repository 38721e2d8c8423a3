import type { AnyNode, IfStatement, WhileStatement } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import type { Test } from '../../trace/usage';
import { textOf, type Parsed } from './parse';

const STATEMENT = /(?<!Block)Statement$|Declaration$/;
/** These may take no step. */
const SILENT = /^(Empty|Block)Statement$|^(Function|Class)Declaration$/;

/** The conditions whose outcome the line of the next step tells. */
export function testsIn(parsed: Parsed): Test[] {
  const { lineAt } = parsed;
  const byLine = new Map<number, AnyNode[]>();
  const branches: (IfStatement | WhileStatement)[] = [];
  fullAncestor(parsed.tree, (node, _state, ancestors) => {
    if (!STATEMENT.test(node.type)) return;
    const statements = byLine.get(lineAt(node.start)) ?? [];
    byLine.set(lineAt(node.start), statements);
    statements.push(node);
    // In a `try`, an exception could pass for an outcome.
    const isGuarded = ancestors.some(({ type }) => type === 'TryStatement');
    if (!isGuarded && (node.type === 'IfStatement' || node.type === 'WhileStatement'))
      branches.push(node);
  });

  return branches.flatMap((node): Test[] => {
    const { test } = node;
    const branch = node.type === 'IfStatement' ? node.consequent : node.body;
    const inner = branch.type === 'BlockStatement' ? branch.body : [branch];
    const [line, first] = [lineAt(node.start), inner[0]];
    if (!first || SILENT.test(first.type) || test.type === 'Literal') return [];
    const body = [lineAt(first.start), lineAt((inner.at(-1) ?? first).end - 1)] as const;
    const isStranger = (other: AnyNode): boolean =>
      other !== node && (other.start < branch.start || other.start >= branch.end);
    const sharesLines = [line, body[1]].some((at) => byLine.get(at)?.some(isStranger));
    const isInline = body[0] === line && first.type !== 'ReturnStatement';
    if (sharesLines || isInline || lineAt(test.end) !== line) return [];
    const names = new Set<string>();
    full(test, (part) => part.type === 'Identifier' && names.add(part.name));
    return [{ line, text: textOf(parsed, test), names: [...names], body }];
  });
}
