import { parse } from 'acorn';
import { Scopes } from './scopes';

/** Statements that do nothing themselves where they stand. */
const SILENT =
  /^((Function|Class|Import|Export\w+)Declaration|(Empty|Block|Try|DoWhile|Labeled)Statement)$/;

const isDeclared = (node) => node.type === 'FunctionDeclaration';

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === 'string')
    .sort((one, other) => one.start - other.start || other.end - one.end);

/**
 * Prints a program again, with a probe before each statement and each part of a loop's head.
 * `$w` is the witness, and `$f` the frame.
 */
export function rewrite(code: string, isModule: boolean): string {
  const sourceType = isModule ? 'module' : 'script';
  const tree = parse(code, { ecmaVersion: 'latest', sourceType, locations: true, ranges: true });
  const scopes = new Scopes(tree, isModule);

  /** The node's own text, with each child as `printChild` gives it. */
  function copy(node, printChild): string {
    let text = '';
    let at = node.start;
    for (const child of childrenOf(node)) {
      // A shorthand property's key and value overlap.
      if (child.start < at) continue;
      text += code.slice(at, child.start) + printChild(child);
      at = child.end;
    }
    return text + code.slice(at, node.end);
  }

  function probe(first, last, scope): string {
    return `$w.at($f,${first.loc.start.line},${last.loc.end.line},${scopes.reader(scope)})`;
  }

  function statement(node, scope): string {
    let inner = node.declaration ?? node;
    while (inner.type === 'LabeledStatement') inner = inner.body;
    if (SILENT.test(inner.type)) return print(node, scope);
    const head = inner.discriminant ?? inner.right ?? inner.init ?? inner.test;
    return `;${probe(inner, head ?? inner, scope)};${print(node, scope)};`;
  }

  function statements(nodes, scope): string {
    return nodes.map((node) => (node.directive ? '' : statement(node, scope))).join('\n');
  }

  const directives = (nodes) =>
    nodes.flatMap(({ directive }) => (directive ? `'${directive}';` : [])).join('');

  /** In the `try` block around a function's body, declarations would clash with its `var`s. */
  function hoisted(functions, scope): string {
    const unnamed = (node) => print(node, scope).replace(/^(function\W*?)[\p{L}\d_$]+/u, '$1');
    return functions.map((node) => `var ${node.id.name}=${unnamed(node)};`).join('');
  }

  function functionBody({ body }, scope): string {
    const isBlock = body.type === 'BlockStatement';
    const opening = isBlock ? directives(body.body) : '';
    const inside = isBlock
      ? hoisted(body.body.filter(isDeclared), scope) +
        statements(
          body.body.filter((node) => !isDeclared(node)),
          scope,
        )
      : `${probe(body, body, scope)};return (${print(body, scope)})`;
    const enter = `const $f=$w.enter(${scopes.reader(scope)});`;
    return `{${opening}${enter}try{${inside}\n}finally{$w.leave()}}`;
  }

  function printFunction(node, scope): string {
    const body = functionBody(node, scope);
    if (node.type !== 'ArrowFunctionExpression') {
      return copy(node, (child) => (child === node.body ? body : print(child, scope)));
    }
    return `(${node.params.map((each) => print(each, scope)).join()})=>${body}`;
  }

  function loop(node, scope): string {
    return copy(node, (child) => {
      if (child === node.test || child === node.update) {
        return `(${probe(child, child, scope)},${print(child, scope)})`;
      }
      if (child !== node.body) return print(child, scope);
      const body = statement(child, scope);
      return node.test ? `{${body}}` : `{${probe(node, node, scope)};${body}}`;
    });
  }

  function loopOver(node, scope): string {
    const { type, left, right, body, loc } = node;
    const items = `${type === 'ForInStatement' ? '$w.keys' : ''}((${print(right, scope)}))`;
    const turn = `${probe(node, right, scope)};${statement(body, scope)}`;
    return `for(${print(left, scope)} of $w.turns($f,${loc.start.line},${items})){${turn}}`;
  }

  function classBody(node, scope): string {
    const readers = node.body
      .filter((member) => member.type === 'PropertyDefinition')
      .filter(({ key }) => key.type === 'PrivateIdentifier')
      .map(({ key: { name } }) => `$w.hidden('#${name}',(o)=>#${name} in o?[o.#${name}]:[]);`);
    return `{static{$w;${readers.join('')}}${copy(node, (child) => print(child, scope)).slice(1)}`;
  }

  function print(node, outside): string {
    const scope = scopes.inside(node, outside);
    const branch = (child) => `{${statement(child, scope)}}`;
    switch (node.type) {
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return printFunction(node, scope);
      case 'BlockStatement':
        return `{${statements(node.body, scope)}\n}`;
      case 'IfStatement':
        return copy(node, (child) => (child === node.test ? print(child, scope) : branch(child)));
      case 'SwitchCase': {
        const label = node.test ? `case ${print(node.test, scope)}` : 'default';
        return `${label}:${statements(node.consequent, scope)}`;
      }
      case 'CatchClause': {
        const parameter = node.param ? `(${print(node.param, scope)})` : '';
        return `catch${parameter}{${probe(node, node.param ?? node, scope)};${print(node.body, scope)}}`;
      }
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
        return loop(node, scope);
      case 'ForInStatement':
      case 'ForOfStatement':
        return loopOver(node, scope);
      case 'ClassBody':
        return classBody(node, scope);
      case 'YieldExpression': {
        const value = node.argument ? print(node.argument, scope) : 'undefined';
        return `(yield*$w.${node.delegate ? 'delegate' : 'yield'}($f,(${value})))`;
      }
      default:
        return copy(node, (child) => print(child, scope));
    }
  }

  const top = scopes.inside(tree);
  const start = `const $f=$w.enter(${scopes.reader(top)});`;
  return `${directives(tree.body)}${start}${statements(tree.body, top)}`;
}
