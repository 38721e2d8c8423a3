// What a function of the program is called, and where it stands.
import type { Definition, Outline } from '../source/outline';
import { CALL_FUNCTION } from '../toolchain/call';
import { withoutRenaming } from '../toolchain/draft';
import type { Node } from './metadata';
import type { Routine } from './plan';
import { typeOf } from './types';

const CLASS = /^(class|structure|union)_type$/;

const withoutTemplate = (name: string): string =>
  withoutRenaming(name.replace(/(?<=[\p{L}\d_$)])(?<!^operator)<.*/u, ''));

/** The class that a function or a static variable belongs to. */
export function ownerOf(node: Node): Node | undefined {
  const scope = node.child('scope');
  return scope && CLASS.test(scope.kind) ? scope : undefined;
}

export const plainNameOf = (node: Node): string => withoutTemplate(node.name);

const isLambda = (node: Node): boolean =>
  ownerOf(node)?.name === '' && /^operator\(/.test(node.name);

/** The compiler writes some functions itself, and wraps a constructor or a destructor in another. */
export function isTraced(node: Node | undefined, body: readonly string[]): node is Node {
  if (!node?.isOwn || !node.name || node.is('Artificial') || node.is('Thunk')) return false;
  const symbol = node.text('linkageName');
  const wrapped = symbol.replace(/([CD])[01](?=[EI])/, '$12');
  return (
    !/D0Ev$/.test(symbol) && (wrapped === symbol || !body.some((line) => line.includes(wrapped)))
  );
}

export function definitionOf(node: Node, outline: Outline, token: number): Definition | undefined {
  const word = isLambda(node) ? '[' : (/[\p{L}\d_]+/u.exec(plainNameOf(node))?.[0] ?? '');
  return outline.definitionOf(word, node.number('line'), token);
}

/** A lambda goes by the variable that it is given to. */
function lambdaName(outline: Outline, definition: Definition | undefined): string {
  const words = definition ? outline.tokens.texts(definition.head.first, definition.head.last) : [];
  return /(\S+) = \[/.exec(words.join(' '))?.[1] ?? 'lambda';
}

export function routineOf(node: Node, outline: Outline, definition?: Definition): Routine {
  const [own, owner] = [plainNameOf(node), ownerOf(node)];
  const className = owner?.name ? plainNameOf(owner) : undefined;
  const kinds: Record<string, Routine['kind']> = className
    ? { [className]: 'constructor' }
    : { main: 'main', [CALL_FUNCTION]: 'call' };
  const kind = Object.hasOwn(kinds, own) ? (kinds[own] as Routine['kind']) : 'function';
  const [result] = node.child('type')?.list('types') ?? [];
  const line = node.number('line');
  const mark = definition?.head.line === line ? outline.markOf(definition.head) : { line };
  const name = isLambda(node)
    ? lambdaName(outline, definition)
    : className && kind !== 'constructor'
      ? `${className}.${own}`
      : own.replace('__impera_main', 'main');
  // Here a constructor or a destructor hands its object back, which the language does not.
  const type = typeOf(kind === 'constructor' || own.startsWith('~') ? undefined : result);
  const statement = definition?.head.index ?? 0;
  const start = { ...mark, unit: 0, statement, scope: node, kind: 'other' } as const;
  return {
    name,
    mark,
    start,
    kind,
    result: type.name === 'void' ? undefined : type,
    locals: [],
    captures: [],
  };
}
