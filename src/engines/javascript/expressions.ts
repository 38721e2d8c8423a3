import type {
  AnyNode,
  AssignmentExpression,
  CallExpression,
  Function as FunctionNode,
  NewExpression,
  YieldExpression,
} from 'acorn';
import { recursive, type RecursiveVisitors } from 'acorn-walk';
import { withoutParentheses } from './bindings';
import { textOf } from './parse';
import type { ProbeWriter } from './probe-writer';
import { NO_LINE, StoreProbes } from './stores';
import { isSkippable, SubscriptProbes } from './subscripts';

/** How sucrase calls the function that it makes of an enum. */
const ENUM_ARGUMENT = /^(\S+) \|\| \(\1 = \{\}\)$/;
/** When one of these built-in methods gives `undefined`, that is not its callback's result. */
const CALLS_BACK = /^(forEach|find|findLast)$/;

/** The calls whose value becomes that of this expression. */
function lastCalls(node: AnyNode): AnyNode[] {
  switch (node.type) {
    case 'ParenthesizedExpression':
    case 'ChainExpression':
      return lastCalls(node.expression);
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(lastCalls);
    case 'LogicalExpression':
      return lastCalls(node.right);
    case 'SequenceExpression':
      return node.expressions.flatMap(lastCalls);
    default:
      return [node];
  }
}

/** Puts probes in expressions. Each is run as part of some line. */
export class ExpressionProbes {
  readonly subscripts: SubscriptProbes;
  private readonly stores: StoreProbes;
  private readonly dropped = new Set<AnyNode>();
  private readonly chainEnds = new Set<AnyNode>();
  private readonly visitors: RecursiveVisitors<number> = {
    Function: (node) => this.probeFunction(node as AnyNode & FunctionNode),
    ExpressionStatement: (node, line) => this.drop(node.expression, line),
    ChainExpression: (node, line) => {
      this.chainEnds.add(node.expression);
      this.visit(node.expression, line);
    },
    MemberExpression: (node, line) => {
      const [hold, pick] = this.subscripts.ofMember(node, false, (part) => this.visit(part, line));
      hold(node.object);
      if (node.computed) pick(node.property);
    },
    NewExpression: (node, line) => this.call(node, line),
    CallExpression: (node, line) => this.usedCall(node, line),
    AssignmentExpression: (node, line) => this.assignment(node, line),
    YieldExpression: (node, line) => this.yield(node, line),
    UnaryExpression: (node, line) =>
      node.operator === 'void' ? this.drop(node.argument, line) : this.stores.unary(node, line),
  };

  constructor(
    private readonly writer: ProbeWriter,
    private readonly isTypeScript: boolean,
    private readonly probeFunction: (node: AnyNode & FunctionNode) => void,
  ) {
    this.subscripts = new SubscriptProbes(writer);
    this.stores = new StoreProbes(writer, (node, line) => this.visit(node, line), this.subscripts);
    this.visitors = { ...this.stores.visitors, ...this.visitors };
  }

  visit(node: AnyNode, line: number): void {
    recursive(node, line, this.visitors);
  }

  /** Visits an expression whose value nothing uses. */
  drop(node: AnyNode, line: number): void {
    for (const call of lastCalls(node)) this.dropped.add(call);
    this.visit(node, line);
  }

  /** Visits what a pattern or a loop assigns to. */
  target(node: AnyNode, line: number): void {
    this.stores.target(node, line);
  }

  /** `text += more` tells the tracer that the new text extends the old. */
  private assignment(node: AssignmentExpression, line: number): void {
    const { writer } = this;
    const { left, right } = node;
    const isCount = right.type === 'Literal' && typeof right.value === 'number';
    const isVariable = /^(this\.#?)?[\w$]+$/.test(textOf(writer.parsed, left));
    if (node.operator !== '+=' || isCount || !isVariable) return this.stores.assignment(node, line);
    writer.replace(
      left.end,
      right.start,
      `=${writer.probe('append')}(${textOf(writer.parsed, left)},`,
    );
    this.stores.assignment(node, line, ')');
  }

  private usedCall(node: CallExpression, line: number): void {
    const isProbed =
      !this.dropped.has(node) &&
      (this.chainEnds.has(node) || !isSkippable(node)) &&
      !this.callsBack(withoutParentheses(node.callee));
    if (isProbed) this.writer.insert(node.start, ` ${this.writer.probe('used')}(`);
    this.call(node, line);
    if (isProbed) this.writer.insert(node.end, ')');
  }

  private callsBack(callee: AnyNode): boolean {
    if (callee.type !== 'MemberExpression') return false;
    const name = textOf(this.writer.parsed, callee.property);
    if (!CALLS_BACK.test(name)) return false;
    const ownNames = [...this.writer.survey.functionNames.values()];
    return !ownNames.some((own) => own === name || own.endsWith(`.${name}`));
  }

  /** In a statement of several lines, a call moves to its own line once its arguments are ready. */
  private call(node: CallExpression | NewExpression, statementLine: number): void {
    const { writer } = this;
    const last = node.arguments.at(-1);
    if (this.isTypeScript && last && ENUM_ARGUMENT.test(textOf(writer.parsed, last))) return;
    const { callee } = node;
    const visit = (part: AnyNode): void => this.visit(part, statementLine);
    const keyed = node.type === 'CallExpression' ? this.subscripts.ofCall(node, visit) : undefined;
    const [visitCallee, visitFirst] = keyed ?? [visit, visit];
    const visitArgument = (part: AnyNode): void =>
      (part === node.arguments[0] ? visitFirst : visit)(part);
    // Without brackets, `new` would take a probe in its callee for the constructor.
    const isEnclosed = node.type === 'NewExpression';
    if (isEnclosed) writer.insert(callee.start, '(');
    visitCallee(callee);
    if (isEnclosed) writer.insert(callee.end, ')');
    node.arguments.slice(0, -1).forEach(visitArgument);
    const line = writer.lineOf(callee.type === 'MemberExpression' ? callee.property : callee);
    const isApart = line !== statementLine || writer.parsed.lineAt(node.end) !== line;
    const moves = isApart && statementLine !== NO_LINE;
    const via = ` ${writer.probe('via')}(${line},`;
    if (last) {
      const value = last.type === 'SpreadElement' ? last.argument : last;
      if (moves) writer.insert(value.start, via);
      visitArgument(value);
      if (moves) writer.insert(value.end, ')');
    } else if (moves && node.end > callee.end) {
      writer.insert(node.end - 1, `...${via}[])`);
    }
  }

  /** Only an iterator that the generator delegates to learns of every way to resume it. */
  private yield(node: YieldExpression, line: number): void {
    const { writer } = this;
    const { argument } = node;
    const opening = `yield*${writer.probe(node.delegate ? 'yieldAll' : 'yieldOne')}(${writer.lineOf(node)},`;
    writer.replace(node.start, argument?.start ?? node.end, opening);
    if (argument) this.visit(argument, line);
    writer.insert(node.end, ')');
  }
}
