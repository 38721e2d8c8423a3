import type { AnyNode, Function as FunctionNode } from 'acorn';
import type { Passing } from '../../trace/model';
import type { ProgramSource } from '../../trace/program';
import type { Syntax } from '../../trace/usage';
import {
  boundNames,
  definedNames,
  hoistedVariables,
  namesDeclaredBy,
  withoutExport,
} from './bindings';
import { bulkLinesIn } from './bulk';
import { testsIn } from './conditions';
import { ExpressionProbes } from './expressions';
import { unwrapModule } from './modules';
import { refuseObstacles } from './obstacles';
import { parseProgram } from './parse';
import { declare, hide, ProbeWriter, type Scope } from './probe-writer';
import type { Tables } from './protocol';
import { StatementProbes } from './statements';
import { NO_LINE } from './stores';
import { surveyProgram } from './survey';
import type { Variable } from './variables';

const ANONYMOUS = '<lambda>';
/** In a class that extends another, there is no `this` until `super()` has returned. */
const LATE_RECEIVER: Variable = { name: 'this', role: 'this', isUncertain: true, mayChange: true };
const ARGUMENTS: Variable = { name: 'arguments', role: 'plain', mayChange: false };

export interface Instrumented extends Tables {
  /** An expression: the function that `Guest.run` takes. */
  readonly code: string;
  readonly syntax: Syntax;
}

const isDirective = (node: AnyNode): boolean => 'directive' in node;

/** A name in a pattern holds only a part of an argument, so a label must say which. */
function passingOf({ params }: FunctionNode): Passing | undefined {
  const ways = params.flatMap((parameter) => {
    const target = parameter.type === 'AssignmentPattern' ? parameter.left : parameter;
    if (target.type === 'Identifier') return [];
    const isRest = target.type === 'RestElement' && target.argument.type === 'Identifier';
    return boundNames(target).map((name) => [name, isRest ? 'spread' : 'named'] as const);
  });
  return ways.length > 0 ? Object.fromEntries(ways) : undefined;
}

/** Makes frames of the top level and of each function. */
class Instrumenter {
  readonly expressions: ExpressionProbes;

  constructor(
    private readonly writer: ProbeWriter,
    isTypeScript: boolean,
  ) {
    this.expressions = new ExpressionProbes(writer, isTypeScript, (node) => this.function(node));
  }

  program(): string {
    const { writer } = this;
    const { tree } = writer.parsed;
    const opening = unwrapModule(writer.parsed, writer.output, writer.prefix);
    const holders = tree.body
      .map(withoutExport)
      .flatMap((node) => (node.type === 'FunctionDeclaration' ? definedNames(node) : []))
      .filter((name) => writer.survey.holders.has(name));
    const names = [...new Set([...hoistedVariables(tree), ...holders])];
    const scope = [...writer.variables(tree, names), ...writer.survey.variables.implicit];
    writer.insert(tree.body.findLast(isDirective)?.end ?? 0, `;${writer.scope(scope)};`);
    this.body(tree, tree.body, scope);
    return `(${writer.prefix})=>function(){${opening}${writer.output.toString()}\n}`;
  }

  private body(owner: AnyNode, statements: readonly AnyNode[], scope: Scope): void {
    const proper = statements.filter((node) => !isDirective(node));
    new StatementProbes(this.writer, this.expressions).list(owner, proper, scope, false);
  }

  private function(node: AnyNode & FunctionNode): void {
    const { writer } = this;
    const { body } = node;
    for (const parameter of node.params) this.expressions.visit(parameter, NO_LINE);
    const names = [...new Set(node.params.flatMap(boundNames))];
    const readsArguments = writer.survey.argumentReaders.has(node);
    const takesAny = readsArguments && node.params.length === 0;
    const isDerived = writer.survey.constructors.get(node);
    const first = [
      ...writer.variables(node, names),
      ...(readsArguments
        ? [takesAny ? { ...ARGUMENTS, role: 'parameter' as const } : ARGUMENTS]
        : []),
      ...hide(writer.survey.variables.borrowedBy(node), namesDeclaredBy(body)),
      ...(isDerived ? [LATE_RECEIVER] : []),
    ];
    const index = writer.tables.functions.length;
    writer.tables.functions.push({
      name: writer.survey.functionNames.get(node) ?? ANONYMOUS,
      line: writer.lineOf(node),
      layout: writer.layout(first),
      isConstructor: isDerived !== undefined,
      passing: takesAny ? { arguments: 'spread' } : passingOf(node),
    });
    const receiver = isDerived || node.type === 'ArrowFunctionExpression' ? '' : ',this,new.target';
    const enter = `;${writer.cells(node)}${writer.probe('enter')}(${index},${writer.reader(first)}${receiver});try{`;
    const leave = `}${writer.rethrow('fail')}finally{${writer.probe('leave')}()}`;

    if (body.type !== 'BlockStatement') {
      writer.insert(body.start, `{${enter}${writer.line(body)};return`);
      new StatementProbes(writer, this.expressions).result(body, writer.lineOf(body));
      writer.insert(body.end, `${leave}}`);
      return;
    }
    const variables = hoistedVariables(body);
    const hoisted = writer.variables(
      node,
      variables.filter((name) => !names.includes(name)),
    );
    const scope = declare(hide(first, namesDeclaredBy(body)), hoisted);
    const start = body.body.findLast(isDirective)?.end ?? body.start + 1;
    writer.insert(start, enter + writer.cells(body) + this.renameClashes(body.body, variables));
    if (hoisted.length > 0) writer.insert(start, `${writer.scope(scope)};`);
    this.body(body, body.body, scope);
    writer.insert(body.end - 1, `;${writer.probe('result')}()${leave}`);
  }

  /**
   * A function's body may declare a function twice, or as a `var` too, but the `try` block around
   * it may not. Gives the code that binds such functions as variables.
   */
  private renameClashes(statements: readonly AnyNode[], variables: readonly string[]): string {
    const ids = statements.flatMap((node) =>
      node.type === 'FunctionDeclaration' && node.id ? [node.id] : [],
    );
    return ids
      .filter(
        (id) =>
          variables.includes(id.name) ||
          ids.some((other) => other !== id && other.name === id.name),
      )
      .map(({ name, start, end }) => {
        const alias = `${this.writer.prefix}${start}`;
        this.writer.output.update(start, end, alias);
        return `var ${name}=${alias};`;
      })
      .join('');
  }
}

/** Rewrites a program so that it tells what it does. Throws a `Refusal` if that cannot be done. */
export function instrument(source: ProgramSource): Instrumented {
  const parsed = parseProgram(source);
  refuseObstacles(parsed);
  const writer = new ProbeWriter(parsed, surveyProgram(parsed));
  const isTypeScript = source.language === 'typescript';
  const instrumenter = new Instrumenter(writer, isTypeScript);
  const code = instrumenter.program();
  const syntax = {
    subscripts: instrumenter.expressions.subscripts.found,
    tests: testsIn(parsed),
    bulk: bulkLinesIn(parsed, writer.survey),
  };
  return { code, syntax, ...writer.tables };
}
