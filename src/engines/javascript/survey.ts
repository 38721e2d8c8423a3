import type { AnyNode, Node } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { boundNames, hoistedVariables, isFree } from './bindings';
import { textOf, type Parsed } from './parse';

export interface Survey {
  /** Variables that are assigned but never declared: a common cause of a broken recursion. */
  readonly implicitGlobals: readonly string[];
  /** Whether a variable of this name may be assigned after its declaration. */
  readonly mayChange: (name: string) => boolean;
  readonly functionNames: ReadonlyMap<Node, string>;
}

function assignedNames(node: AnyNode): string[] {
  if (node.type === 'UpdateExpression') return boundNames(node.argument);
  const assigns =
    node.type === 'AssignmentExpression' ||
    node.type === 'ForInStatement' ||
    node.type === 'ForOfStatement';
  return assigns && node.left.type !== 'VariableDeclaration' ? boundNames(node.left) : [];
}

/** The name of the function, class or object that ends this path from the root. */
function nameOf(parsed: Parsed, path: readonly AnyNode[]): string | undefined {
  const [node, parent] = [path.at(-1), path.at(-2)];
  if (node && 'id' in node && node.id) return textOf(parsed, node.id);
  switch (parent?.type) {
    case 'ParenthesizedExpression':
      return nameOf(parsed, path.slice(0, -1));
    case 'VariableDeclarator':
      return parent.id.type === 'Identifier' ? parent.id.name : undefined;
    case 'AssignmentExpression': {
      const target = textOf(parsed, parent.left).replace('.prototype.', '.');
      return /^[\p{ID_Continue}$.]+$/u.test(target) ? target : undefined;
    }
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition': {
      const owner = nameOf(parsed, path.slice(0, parent.type === 'Property' ? -2 : -3));
      const key = textOf(parsed, parent.key);
      return owner === undefined ? key : `${owner}.${key}`;
    }
    default:
      return undefined;
  }
}

/** Looks over the whole program. Throws a `Refusal` for the first thing that cannot be traced. */
export function surveyProgram(parsed: Parsed): Survey {
  const implicitGlobals = new Set<string>();
  const assigned = new Set<string>();
  let hasAliases = false;
  const functionNames = new Map<Node, string>();
  fullAncestor(parsed.tree, (node, _state, ancestors) => {
    for (const name of assignedNames(node)) {
      assigned.add(name);
      if (isFree(name, ancestors)) implicitGlobals.add(name);
    }
    if (node.type === 'VariableDeclaration' && node.kind === 'var') {
      for (const name of hoistedVariables(node)) assigned.add(name);
    }
    // These two can assign a variable without naming it.
    hasAliases ||= node.type === 'Identifier' && ['arguments', 'eval'].includes(node.name);
    const name = 'params' in node ? nameOf(parsed, ancestors) : undefined;
    if (name !== undefined) functionNames.set(node, name);
  });
  return {
    implicitGlobals: [...implicitGlobals],
    mayChange: (name) => hasAliases || assigned.has(name),
    functionNames,
  };
}
