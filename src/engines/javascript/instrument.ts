import type { AnyNode, CallExpression, Function as FunctionNode, NewExpression } from 'acorn';
import { recursive, type RecursiveVisitors } from 'acorn-walk';
import type { ProgramSource } from '../../trace/program';
import { boundNames, hoistedVariables, namesDeclaredBy } from './bindings';
import { unwrapModule } from './modules';
import { refuseObstacles } from './obstacles';
import { parseProgram, textOf } from './parse';
import { declare, hide, ProbeWriter, type Scope } from './probe-writer';
import type { Tables } from './protocol';
import { StatementProbes } from './statements';
import { surveyProgram } from './survey';

const ANONYMOUS = '<lambda>';
/** The line of code that runs in another's frame: a default parameter, or a class's field. */
const NO_LINE = 0;
/** How sucrase calls the function that it makes of an enum. */
const ENUM_ARGUMENT = /^(\S+) \|\| \(\1 = \{\}\)$/;

export interface Instrumented extends Tables {
  /** An expression: the function that `Guest.run` takes. */
  readonly code: string;
}

const isDirective = (node: AnyNode): boolean => 'directive' in node;

class Instrumenter {
  private readonly visitors: RecursiveVisitors<number> = {
    Function: (node) => this.function(node),
    ClassBody: (node, _line, visit) => node.body.forEach((member) => visit(member, NO_LINE)),
    CallExpression: (node, line) => this.call(node, line),
    NewExpression: (node, line) => this.call(node, line),
  };

  constructor(
    private readonly writer: ProbeWriter,
    private readonly isTypeScript: boolean,
  ) {}

  program(): string {
    const { writer } = this;
    const { tree } = writer.parsed;
    const opening = unwrapModule(writer.parsed, writer.output, writer.prefix);
    const implicit = writer.survey.implicitGlobals;
    const names = [...hoistedVariables(tree), ...implicit];
    const scope = { names, hoisted: names, implicit };
    writer.insert(tree.body.findLast(isDirective)?.end ?? 0, `;${writer.scope(scope)};`);
    this.body(tree.body, scope);
    return `(${writer.prefix})=>function(){${opening}${writer.output.toString()}\n}`;
  }

  private readonly expression = (node: AnyNode, line: number): void =>
    recursive(node, line, this.visitors);

  private body(statements: readonly AnyNode[], scope: Scope): void {
    const proper = statements.filter((node) => !isDirective(node));
    new StatementProbes(this.writer, this.expression).list(proper, scope, false);
  }

  /** In a statement of several lines, a call moves to its own line once its arguments are ready. */
  private call(node: CallExpression | NewExpression, statementLine: number): void {
    const { writer } = this;
    const last = node.arguments.at(-1);
    if (this.isTypeScript && last && ENUM_ARGUMENT.test(textOf(writer.parsed, last))) return;
    for (const part of [node.callee, ...node.arguments.slice(0, -1)]) {
      this.expression(part, statementLine);
    }
    const { callee } = node;
    const line = writer.lineOf(callee.type === 'MemberExpression' ? callee.property : callee);
    const isApart = line !== statementLine || writer.parsed.lineAt(node.end) !== line;
    const moves = isApart && statementLine !== NO_LINE;
    const via = ` ${writer.probe('via')}(${line},`;
    if (last) {
      const value = last.type === 'SpreadElement' ? last.argument : last;
      if (moves) writer.insert(value.start, via);
      this.expression(value, statementLine);
      if (moves) writer.insert(value.end, ')');
    } else if (moves && node.end > callee.end) {
      writer.insert(node.end - 1, `...${via}[])`);
    }
  }

  private function(node: FunctionNode): void {
    const { writer } = this;
    const { body } = node;
    for (const parameter of node.params) this.expression(parameter, NO_LINE);
    const names = [...new Set(node.params.flatMap(boundNames))];
    const index = writer.tables.functions.length;
    writer.tables.functions.push({
      name: writer.survey.functionNames.get(node) ?? ANONYMOUS,
      line: writer.lineOf(node),
      parameters: writer.layout(names, []),
    });
    const enter = `;${writer.probe('enter')}(${index},()=>[${names.join()}]);try{`;
    const error = `${writer.prefix}error`;
    const leave =
      `}catch(${error}){${writer.probe('fail')}(${error});throw ${error}}` +
      `finally{${writer.probe('leave')}()}`;

    if (body.type !== 'BlockStatement') {
      writer.insert(body.start, `{${enter}${writer.line(body)};return`);
      new StatementProbes(writer, this.expression).result(body, writer.lineOf(body));
      writer.insert(body.end, `${leave}}`);
      return;
    }
    const variables = hoistedVariables(body);
    const hoisted = variables.filter((name) => !names.includes(name));
    const scope = declare(hide({ names, hoisted, implicit: [] }, namesDeclaredBy(body)), hoisted);
    const start = body.body.findLast(isDirective)?.end ?? body.start + 1;
    writer.insert(start, enter + this.renameClashes(body.body, variables));
    if (hoisted.length > 0) writer.insert(start, `${writer.scope(scope)};`);
    this.body(body.body, scope);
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
  const code = new Instrumenter(writer, isTypeScript).program();
  return { code, ...writer.tables };
}
