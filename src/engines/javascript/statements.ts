import type {
  AnyNode,
  BlockStatement,
  ContinueStatement,
  DoWhileStatement,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  WhileStatement,
} from 'acorn';
import { lexicalVariables, namesDeclaredBy, withoutExport } from './bindings';
import { textOf } from './parse';
import { declare, hide, type ProbeWriter, type Scope } from './probe-writer';

type Loop = WhileStatement | DoWhileStatement | ForStatement | ForInStatement | ForOfStatement;

/** Statements that do nothing at the place where they stand, or only hold others. */
const SILENT =
  /^((Function|Class|Import|Export\w+)Declaration|(Empty|Block|Try|DoWhile|Labeled)Statement)$/;

/** A cheap and cautious test: a loop without these words has no variables of its own. */
const MAY_DECLARE = /\b(let|const|catch)\b/;

/** Puts probes among the statements of one function, or of the top level. */
export class StatementProbes {
  /** Until a block declares a variable, leaving a block changes nothing that is in scope. */
  private hasBlockVariables = false;
  private readonly loops: Loop[] = [];
  private readonly labelled = new Map<string, AnyNode>();

  constructor(
    private readonly writer: ProbeWriter,
    /** Probes the functions and calls in a node that is run as part of this line. */
    private readonly expression: (node: AnyNode, line: number) => void,
  ) {}

  list(statements: readonly AnyNode[], start: Scope, isBlock: boolean): void {
    let scope = start;
    let mayBeStale = isBlock;
    for (const statement of statements) {
      const node = this.withoutLabels(withoutExport(statement));
      if (!SILENT.test(node.type)) {
        const probes = mayBeStale ? this.resume(node, scope) : this.writer.line(node);
        this.writer.insert(statement.start, `;${probes};`);
        mayBeStale = false;
      }
      mayBeStale ||= !/^(ExpressionStatement|VariableDeclaration)$/.test(node.type);
      this.statement(node, scope);
      const variables = lexicalVariables(node);
      if (variables.length > 0) {
        scope = declare(scope, variables);
        this.hasBlockVariables ||= isBlock;
        this.writer.insert(statement.end, `;${this.writer.scope(scope)};`);
      }
    }
  }

  /** Wraps an expression whose value the function returns. */
  result(value: AnyNode, line: number): void {
    this.writer.insert(value.start, ` ${this.writer.probe('result')}(${line},(`);
    this.expression(value, line);
    this.writer.insert(value.end, '))');
  }

  /**
   * `continue` leaves a block around the loop's body instead. So it passes the probe that ends the
   * turn, and avoids a fault of QuickJS: after `continue`, two turns share their `let` variables.
   */
  private continue({ label, start, end }: ContinueStatement): void {
    const target = label ? this.labelled.get(label.name) : this.loops.at(-1);
    if (target) this.writer.output.update(start, end, `break ${this.bodyLabel(target)};`);
  }

  private bodyLabel(loop: AnyNode): string {
    return `${this.writer.prefix}${loop.start}`;
  }

  private withoutLabels(node: AnyNode): AnyNode {
    if (node.type !== 'LabeledStatement') return node;
    const body = this.withoutLabels(node.body);
    this.labelled.set(node.label.name, body);
    return body;
  }

  /** Starts a line that may be reached from inside a block. */
  private resume(node: AnyNode, scope: Scope): string {
    const line = this.writer.line(node);
    return this.hasBlockVariables ? `${line},${this.writer.scope(scope)}` : line;
  }

  private statement(node: AnyNode, scope: Scope): void {
    const line = this.writer.lineOf(node);
    switch (node.type) {
      case 'BlockStatement':
        return this.block(node, scope);
      case 'IfStatement':
        this.expression(node.test, line);
        this.branch(node.consequent, scope);
        if (node.alternate) this.branch(node.alternate, scope);
        return;
      case 'WithStatement':
        this.expression(node.object, line);
        return this.branch(node.body, scope);
      case 'SwitchStatement': {
        this.expression(node.discriminant, line);
        const inner = hide(scope, namesDeclaredBy(node));
        for (const { test, consequent } of node.cases) {
          if (test) this.expression(test, line);
          this.list(consequent, inner, true);
        }
        return;
      }
      case 'TryStatement':
        this.block(node.block, scope);
        if (node.handler) {
          const { param, body } = node.handler;
          const inner = this.open(scope, namesDeclaredBy(node.handler));
          const probes = this.resume(node.handler, hide(inner, namesDeclaredBy(body)));
          if (param) this.expression(param, line);
          this.writer.insert(body.start + 1, `${probes};`);
          this.block(body, inner);
        }
        if (node.finalizer) this.block(node.finalizer, scope);
        return;
      case 'ReturnStatement':
        if (node.argument) return this.result(node.argument, line);
        return this.writer.insert(node.start, `${this.writer.probe('result')}(${line});`);
      case 'ContinueStatement':
        return this.continue(node);
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
        return this.loop(node, scope);
      default:
        return this.expression(node, line);
    }
  }

  private open(scope: Scope, variables: readonly string[]): Scope {
    this.hasBlockVariables ||= variables.length > 0;
    return declare(hide(scope, variables), variables);
  }

  private block(node: BlockStatement, scope: Scope): void {
    this.list(node.body, hide(scope, namesDeclaredBy(node)), true);
  }

  private branch(body: AnyNode, scope: Scope): void {
    this.writer.insert(body.start, '{');
    this.list([body], scope, true);
    this.writer.insert(body.end, '}');
  }

  private loop(node: Loop, outer: Scope): void {
    const isEach = 'left' in node;
    const head = isEach ? node.left : 'init' in node ? node.init : null;
    const scope = this.open(outer, namesDeclaredBy(node));
    this.hasBlockVariables ||= MAY_DECLARE.test(textOf(this.writer.parsed, node));
    const turn = (at: AnyNode): string => this.resume(at, scope);

    for (const part of [head, isEach ? node.right : null]) {
      if (part) this.expression(part, this.writer.lineOf(node));
    }
    const test = isEach ? null : node.test;
    for (const part of [test, 'update' in node ? node.update : null]) {
      if (!part) continue;
      this.writer.insert(part.start, `${turn(part)},`);
      this.expression(part, this.writer.lineOf(part));
    }
    this.writer.insert(node.body.start, test ? '{' : `{${turn(node)};`);
    this.writer.insert(node.body.start, `${this.bodyLabel(node)}:{`);
    this.loops.push(node);
    this.list([node.body], scope, true);
    this.loops.pop();
    const next = isEach ? this.writer.line(node) : '';
    this.writer.insert(node.body.end, `}${this.writer.probe('lap')}();${next}}`);
  }
}
