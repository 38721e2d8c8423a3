import type { AnyNode, Node } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { Refusal, type Problems } from '../../trace/refusal';
import { boundNames, hoistedVariables, isFree } from './bindings';
import { textOf, type Parsed } from './parse';

const MODULES = /^(node:)?(fs|readline|process)$/;
const ASYNC_GLOBALS = ['Promise', 'setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask'];

export interface Survey {
  /** Variables that are assigned but never declared: a common cause of a broken recursion. */
  readonly implicitGlobals: readonly string[];
  /** Whether a variable of this name may be assigned after its declaration. */
  readonly mayChange: (name: string) => boolean;
  readonly functionNames: ReadonlyMap<Node, string>;
}

type Obstacle = Omit<Problems['untraceable'], 'line'>;

function moduleObstacle(source: AnyNode | null | undefined): Obstacle | undefined {
  if (source?.type !== 'Literal') return undefined;
  const name = String(source.value);
  return MODULES.test(name) ? undefined : { feature: 'module', name };
}

function obstacleAt(node: AnyNode, ancestors: readonly AnyNode[]): Obstacle | undefined {
  const isGlobal = (name: AnyNode, ...among: string[]): boolean =>
    name.type === 'Identifier' && among.includes(name.name) && isFree(name.name, ancestors);

  if ('async' in node && node.async) return { feature: 'async' };
  if ('generator' in node && node.generator) return { feature: 'generator' };
  switch (node.type) {
    case 'AwaitExpression':
    case 'ImportExpression':
      return { feature: 'async' };
    case 'ForOfStatement':
      return node.await ? { feature: 'async' } : undefined;
    case 'Identifier':
      return isGlobal(node, ...ASYNC_GLOBALS) ? { feature: 'async', name: node.name } : undefined;
    case 'MemberExpression':
      return isGlobal(node.object, 'process') &&
        node.property.type === 'Identifier' &&
        node.property.name === 'nextTick'
        ? { feature: 'async', name: 'process.nextTick' }
        : undefined;
    case 'ImportDeclaration':
    case 'ExportAllDeclaration':
    case 'ExportNamedDeclaration':
      return moduleObstacle(node.source);
    case 'CallExpression':
      return isGlobal(node.callee, 'require') ? moduleObstacle(node.arguments[0]) : undefined;
    default:
      return undefined;
  }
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
  const obstacles: Problems['untraceable'][] = [];
  fullAncestor(parsed.tree, (node, _state, ancestors) => {
    const obstacle = obstacleAt(node, ancestors);
    if (obstacle) obstacles.push({ ...obstacle, line: parsed.lineAt(node.start) });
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
  const [first] = obstacles.sort((a, b) => a.line - b.line);
  if (first) throw new Refusal({ code: 'untraceable', ...first });
  return {
    implicitGlobals: [...implicitGlobals],
    mayChange: (name) => hasAliases || assigned.has(name),
    functionNames,
  };
}
