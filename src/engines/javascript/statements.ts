import type {
  AnyNode,
  BlockStatement,
  ContinueStatement,
  DoWhileStatement,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  TryStatement,
  VariableDeclaration,
  WhileStatement,
} from 'acorn';
import {
  boundNames,
  definedNames,
  lexicalVariables,
  namesDeclaredBy,
  withoutExport,
} from './bindings';
import type { ExpressionProbes } from './expressions';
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
  /** The parameters of the `catch` clauses around this place. */
  private readonly caught: (string | undefined)[] = [];
  private readonly labelled = new Map<string, AnyNode>();

  constructor(
    private readonly writer: ProbeWriter,
    private readonly expressions: ExpressionProbes,
  ) {}

  /** `owner` is the scope of what the statements declare. */
  list(owner: AnyNode, statements: readonly AnyNode[], start: Scope, isBlock: boolean): void {
    let scope = start;
    let mayBeStale = isBlock;
    for (const statement of statements) {
      const node = this.withoutLabels(withoutExport(statement));
      if (!SILENT.test(node.type)) {
        const probes = mayBeStale ? this.resume(node, scope) : this.writer.line(node);
        this.writer.insert(statement.start, `;${probes};`);
        mayBeStale = false;
      }
      if (node.type === 'SwitchStatement')
        this.writer.insert(statement.start, this.writer.cells(node));
      mayBeStale ||= !/^(ExpressionStatement|VariableDeclaration)$/.test(node.type);
      if (node.type === 'VariableDeclaration') this.declaration(owner, node, scope);
      else this.statement(node, scope);
      const names = lexicalVariables(node);
      if (owner.type === 'Program' && node.type === 'ClassDeclaration')
        names.push(...definedNames(node));
      if (names.length > 0) {
        scope = declare(scope, this.writer.variables(owner, names));
        this.hasBlockVariables ||= isBlock;
        this.writer.insert(statement.end, `;${this.writer.scope(scope)};`);
      }
    }
  }

  /** While one part of `const a = f(), b = f()` calls, the earlier ones are shown. */
  private declaration(owner: AnyNode, node: VariableDeclaration, start: Scope): void {
    const { writer } = this;
    let scope = start;
    node.declarations.forEach((part, index) => {
      if (index > 0 && node.kind !== 'var')
        writer.insert(part.start, `{}=[${writer.scope(scope)}],`);
      this.expressions.visit(part, writer.lineOf(node));
      if (node.kind !== 'var') scope = declare(scope, writer.variables(owner, boundNames(part.id)));
    });
  }

  /** Wraps an expression whose value the function returns. */
  result(value: AnyNode, line: number): void {
    this.writer.insert(value.start, ` ${this.writer.probe('result')}(${line},(`);
    this.expressions.visit(value, line);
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
        this.expressions.visit(node.test, line);
        this.branch(node.consequent, scope);
        if (node.alternate) this.branch(node.alternate, scope);
        return;
      case 'WithStatement':
        this.expressions.visit(node.object, line);
        return this.branch(node.body, scope);
      case 'SwitchStatement': {
        this.expressions.visit(node.discriminant, line);
        let inner = hide(scope, namesDeclaredBy(node));
        for (const { test, consequent } of node.cases) {
          if (test) this.expressions.visit(test, line);
          this.list(node, consequent, inner, true);
          // They have values in a later case only if the program falls through to it.
          const earlier = this.writer.variables(node, consequent.flatMap(lexicalVariables));
          inner = declare(
            inner,
            earlier.map((variable) => ({ ...variable, isUncertain: true })),
          );
        }
        return;
      }
      case 'TryStatement':
        return this.try(node, scope);
      case 'ThrowStatement':
        return this.throw(node.argument, line);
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
        if (node === this.writer.parsed.call) return this.result(node.expression, line);
        return this.expressions.visit(node, line);
    }
  }

  private try({ start, block, handler, finalizer }: TryStatement, scope: Scope): void {
    const { writer } = this;
    const watched = (node: BlockStatement, inner: Scope, opening = ''): void => {
      writer.insert(node.start, `{${opening}try`);
      this.block(node, inner);
      writer.insert(node.end, `${writer.rethrow('unwind')}}`);
    };
    watched(block, scope);
    if (handler) {
      const { param, body } = handler;
      const inner = this.open(scope, handler);
      const probes = this.resume(handler, hide(inner, namesDeclaredBy(body)));
      if (param) this.expressions.visit(param, writer.parsed.lineAt(start));
      this.caught.push(param?.type === 'Identifier' ? param.name : undefined);
      watched(body, inner, `${writer.cells(handler)}${probes};`);
      this.caught.pop();
    }
    if (finalizer) this.block(finalizer, scope);
  }

  private throw(error: AnyNode, line: number): void {
    if (error.type === 'Identifier' && this.caught.includes(error.name)) return;
    this.writer.insert(error.start, ` ${this.writer.probe('raise')}((`);
    this.expressions.visit(error, line);
    this.writer.insert(error.end, '))');
  }

  private open(scope: Scope, owner: AnyNode): Scope {
    const variables = this.writer.variables(owner, namesDeclaredBy(owner));
    this.hasBlockVariables ||= variables.length > 0;
    return declare(scope, variables);
  }

  private block(node: BlockStatement, scope: Scope): void {
    this.writer.insert(node.start + 1, this.writer.cells(node));
    this.list(node, node.body, hide(scope, namesDeclaredBy(node)), true);
  }

  private branch(body: AnyNode, scope: Scope): void {
    this.writer.insert(body.start, '{');
    this.list(body, [body], scope, true);
    this.writer.insert(body.end, '}');
  }

  private loop(node: Loop, outer: Scope): void {
    const isEach = 'left' in node;
    const head = isEach ? node.left : 'init' in node ? node.init : null;
    const scope = this.open(outer, node);
    this.hasBlockVariables ||= MAY_DECLARE.test(textOf(this.writer.parsed, node));
    const turn = (at: AnyNode): string => this.resume(at, scope);

    const line = this.writer.lineOf(node);
    const test = isEach ? null : node.test;
    const update = 'update' in node ? node.update : null;

    // Each turn has variables of its own, and so cells of its own.
    const cells = this.writer.newCells(node);
    const renewal = cells && `${cells},`;
    if (!isEach && head?.type === 'VariableDeclaration') {
      this.writer.insert(head.declarations[0]?.start ?? head.end, ` ${renewal}`);
    }
    if (head && isEach && head.type !== 'VariableDeclaration') this.expressions.target(head, line);
    else if (head?.type === 'VariableDeclaration')
      this.declaration(node, head, hide(outer, namesDeclaredBy(node)));
    else if (head) this.expressions.drop(head, line);
    if (isEach) this.expressions.visit(node.right, line);
    if (test) {
      this.writer.insert(test.start, ` ${update ? '' : renewal}${turn(test)},`);
      this.expressions.visit(test, this.writer.lineOf(test));
    }
    if (update) {
      this.writer.insert(update.start, `${renewal}${turn(update)},`);
      this.expressions.drop(update, this.writer.lineOf(update));
    }
    const opening = isEach ? this.writer.cells(node) : update ? '' : renewal;
    this.writer.insert(node.body.start, test ? '{' : `{${opening}${turn(node)};`);
    this.writer.insert(node.body.start, `${this.bodyLabel(node)}:{`);
    this.loops.push(node);
    this.list(node, [node.body], scope, true);
    this.loops.pop();
    const next = isEach ? this.writer.line(node) : '';
    this.writer.insert(node.body.end, `}${this.writer.probe('lap')}();${next}}`);
  }
}
