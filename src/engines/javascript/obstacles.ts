import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { Refusal, type Problems } from '../../trace/refusal';
import { isFree } from './bindings';
import type { Parsed } from './parse';

const ASYNC_GLOBALS = ['Promise', 'setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask'];

type Obstacle = Omit<Problems['untraceable'], 'line'>;

function obstacleAt(node: AnyNode, ancestors: readonly AnyNode[]): Obstacle | undefined {
  const isGlobal = (name: AnyNode, ...among: string[]): boolean =>
    name.type === 'Identifier' && among.includes(name.name) && isFree(name.name, ancestors);

  if ('async' in node && node.async) return { feature: 'async' };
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
    default:
      return undefined;
  }
}

/** Throws a `Refusal` for the first thing that cannot be traced. */
export function refuseObstacles(parsed: Parsed): void {
  const obstacles: Problems['untraceable'][] = [];
  fullAncestor(parsed.tree, (node, _state, ancestors) => {
    const obstacle = obstacleAt(node, ancestors);
    if (obstacle) obstacles.push({ ...obstacle, line: parsed.lineAt(node.start) });
  });
  const [first] = obstacles.sort((a, b) => a.line - b.line);
  if (first) throw new Refusal({ code: 'untraceable', ...first });
}
