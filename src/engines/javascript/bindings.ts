import type { AnyNode } from 'acorn';
import { recursive } from 'acorn-walk';

export function boundNames(pattern: AnyNode | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ParenthesizedExpression':
      return boundNames(pattern.expression);
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    case 'RestElement':
      return boundNames(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) =>
        boundNames(part.type === 'Property' ? part.value : part),
      );
    default:
      return [];
  }
}

export function withoutParentheses(node: AnyNode): AnyNode {
  return node.type === 'ParenthesizedExpression' ? withoutParentheses(node.expression) : node;
}

export function withoutExport(node: AnyNode): AnyNode {
  const isExport =
    node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration';
  return isExport ? (node.declaration ?? node) : node;
}

/** The `let` and `const` variables that one statement declares. */
export function lexicalVariables(node: AnyNode | null | undefined): string[] {
  if (node?.type !== 'VariableDeclaration' || node.kind === 'var') return [];
  return node.declarations.flatMap(({ id }) => boundNames(id));
}

/** The function or class that one statement declares. */
export function definedNames(node: AnyNode): string[] {
  const isNamed = node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration';
  return isNamed ? boundNames(node.id) : [];
}

/** Every name that belongs to the block of these statements. */
function blockNames(statements: readonly AnyNode[]): string[] {
  return statements.map(withoutExport).flatMap((node) => {
    if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name);
    return [...definedNames(node), ...lexicalVariables(node)];
  });
}

/** The `var` variables of a function's body or of a program. */
export function hoistedVariables(body: AnyNode): string[] {
  const names = new Set<string>();
  recursive(body, undefined, {
    Function() {},
    Class() {},
    VariableDeclaration({ kind, declarations }) {
      if (kind !== 'var') return;
      for (const name of declarations.flatMap(({ id }) => boundNames(id))) names.add(name);
    },
  });
  return [...names];
}

/** The names whose scope is this node. */
export function namesDeclaredBy(node: AnyNode): string[] {
  switch (node.type) {
    case 'Program':
    case 'StaticBlock':
      return [...blockNames(node.body), ...hoistedVariables(node)];
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return [
        ...node.params.flatMap(boundNames),
        ...hoistedVariables(node.body),
        ...(node.type === 'FunctionExpression' ? boundNames(node.id) : []),
      ];
    case 'ClassExpression':
      return boundNames(node.id);
    case 'BlockStatement':
      return blockNames(node.body);
    case 'SwitchStatement':
      return blockNames(node.cases.flatMap(({ consequent }) => consequent));
    case 'ForStatement':
      return lexicalVariables(node.init);
    case 'ForInStatement':
    case 'ForOfStatement':
      return lexicalVariables(node.left);
    case 'CatchClause':
      return boundNames(node.param);
    default:
      return [];
  }
}

const declared = new WeakMap<AnyNode, string[]>();

/** The place among `ancestors` of the scope of a name that is used there, or -1. */
export function scopeOf(name: string, ancestors: readonly AnyNode[]): number {
  return ancestors.findLastIndex((node) => {
    const names = declared.get(node) ?? namesDeclaredBy(node);
    declared.set(node, names);
    return names.includes(name);
  });
}

/** Whether the program leaves this name undeclared, where it is used. */
export function isFree(name: string, ancestors: readonly AnyNode[]): boolean {
  return scopeOf(name, ancestors) < 0;
}
