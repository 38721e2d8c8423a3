import type { AnyNode, Node } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { isFree } from './bindings';
import { textOf, type Parsed } from './parse';
import type { Habits } from './protocol';
import { isFunction, Variables } from './variables';

const DATE_SETTER = /\bset(UTC)?(Time|(Full)?Year|Month|Date|Hours|Minutes|(Millis|S)econds)\b/;
const MESSAGE_STORE = /\bmessage\W{0,2}\s*(\+|\|\||\?\?)?=(?![=>])|\bmessage\s*:/;

export interface Survey {
  readonly variables: Variables;
  readonly functionNames: ReadonlyMap<Node, string>;
  /** The constructors of classes, each with whether its class extends another. */
  readonly constructors: ReadonlyMap<Node, boolean>;
  /** The functions that read `arguments`. */
  readonly argumentReaders: ReadonlySet<AnyNode | undefined>;
  /** Names under which a function or class may keep data: `fib` in `fib.calls`. */
  readonly holders: ReadonlySet<string>;
  /** Private names that are no fields, so that reading one would run the program. */
  readonly privateAccessors: ReadonlySet<Node>;
  readonly habits: Habits;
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

const hasArguments = (node: AnyNode): boolean =>
  isFunction(node) && node.type !== 'ArrowFunctionExpression';

const hasParameters = (node?: AnyNode): boolean =>
  node !== undefined && isFunction(node) && node.params.length > 0;

function isAccessor(name: string, ancestors: readonly AnyNode[]): boolean {
  const member = ancestors
    .flatMap((node) => (node.type === 'ClassBody' ? node.body : []))
    .findLast(
      (node) => 'key' in node && node.key.type === 'PrivateIdentifier' && node.key.name === name,
    );
  return member?.type === 'MethodDefinition';
}

/** Looks over the whole program. */
export function surveyProgram(parsed: Parsed): Survey {
  const functionNames = new Map<Node, string>();
  const constructors = new Map<Node, boolean>();
  const argumentReaders = new Set<AnyNode | undefined>();
  const holders = new Set<string>();
  const privateAccessors = new Set<Node>();
  const freeNames = new Set<string>();
  let hasUnprobedStores = false;
  let extendsArray = false;
  fullAncestor(parsed.tree, (node, _state, ancestors) => {
    const name = isFunction(node) ? nameOf(parsed, ancestors) : undefined;
    if (name !== undefined) functionNames.set(node, name);
    switch (node.type) {
      case 'Identifier':
        if (!isFree(node.name, ancestors)) break;
        freeNames.add(node.name);
        if (node.name === 'arguments') argumentReaders.add(ancestors.findLast(hasArguments));
        break;
      case 'MemberExpression':
        if (node.object.type === 'Identifier') holders.add(node.object.name);
        if (
          node.property.type === 'PrivateIdentifier' &&
          isAccessor(node.property.name, ancestors)
        ) {
          privateAccessors.add(node.property);
        }
        break;
      case 'ClassDeclaration':
      case 'ClassExpression':
        if (node.id) holders.add(node.id.name);
        extendsArray ||= !!node.superClass && /Array\b/.test(textOf(parsed, node.superClass));
        for (const member of node.body.body) {
          if (member.type !== 'MethodDefinition' || member.kind !== 'constructor') continue;
          constructors.set(member.value, !!node.superClass);
        }
        break;
      case 'CallExpression':
      case 'NewExpression':
        hasUnprobedStores ||= node.callee.type === 'Identifier' && node.callee.name === 'Function';
        break;
      case 'WithStatement':
        hasUnprobedStores = true;
    }
  });
  const hasEval = freeNames.has('eval');
  return {
    variables: new Variables(parsed.tree, hasEval || freeNames.has('arguments')),
    functionNames,
    constructors,
    argumentReaders,
    holders,
    privateAccessors,
    habits: {
      // Assigning a parameter writes to `arguments` too.
      hasUnprobedStores: hasUnprobedStores || hasEval || [...argumentReaders].some(hasParameters),
      extendsArray,
      altersDates: DATE_SETTER.test(parsed.code),
      altersErrors: MESSAGE_STORE.test(parsed.code),
    },
  };
}
