import type { AnyNode, CallExpression, MemberExpression } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Subscript } from '../../trace/usage';
import { withoutParentheses } from './bindings';
import type { ProbeWriter } from './probe-writer';

type Visit = (node: AnyNode) => void;

/** The methods whose first argument is a key. */
const METHODS = new Map<string, Subscript['use']>([
  ['get', 'read'],
  ['charAt', 'read'],
  ['set', 'store'],
  ['slice', 'slice'],
  ['substring', 'slice'],
]);
/** The value of a subscript in one of these goes on unchanged. */
const TAKERS = /^(VariableDeclarator|(Array|Conditional|Call)Expression)$/;

/** Whether a `?.` may skip this, and with it what follows. */
export function isSkippable(node: AnyNode): boolean {
  if (node.type === 'CallExpression') return node.optional || isSkippable(node.callee);
  return node.type === 'MemberExpression' && (node.optional || isSkippable(node.object));
}

function pathOf(node: AnyNode): string {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'ThisExpression') return 'this';
  if (node.type !== 'MemberExpression' || node.computed || !('name' in node.property)) return '';
  const owner = node.object.type === 'MemberExpression' ? '' : pathOf(node.object);
  const mark = node.property.type === 'PrivateIdentifier' ? '#' : '';
  return owner && `${owner}.${mark}${node.property.name}`;
}

function pointersIn(key: AnyNode): string[] {
  const node = withoutParentheses(key);
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'UpdateExpression') return pointersIn(node.argument);
  const isOffset =
    node.type === 'BinaryExpression' && /^[+-]$/.test(node.operator) && 'raw' in node.right;
  return isOffset && node.left.type === 'Identifier' ? [node.left.name] : [];
}

/** `a[i]` becomes `holding(7, a)[picking(7, i)]`, which is still the program's own subscript. */
export class SubscriptProbes {
  readonly found: Subscript[] = [];
  private readonly taken = new Set<AnyNode>();

  constructor(private readonly writer: ProbeWriter) {
    fullAncestor(writer.parsed.tree, (node, _state, ancestors) => {
      const parent = ancestors.at(-2);
      const isAssigned = parent?.type === 'AssignmentExpression' && parent.operator === '=';
      if (isAssigned || TAKERS.test(parent?.type ?? '')) this.taken.add(node);
    });
  }

  /** How to visit the object of a member, and then its key. */
  ofMember(member: MemberExpression, isStored: boolean, visit: Visit): [Visit, Visit] {
    const use = isStored ? 'store' : this.taken.has(member) ? 'take' : 'read';
    return member.computed ? this.add(member, [member.property], use, visit) : [visit, visit];
  }

  /** How to visit the callee of a call such as `memo.get(n)`, and then its first argument. */
  ofCall(call: CallExpression, visit: Visit): [Visit, Visit] | undefined {
    const { callee, arguments: keys } = call;
    if (callee.type !== 'MemberExpression' || callee.computed || call.optional) return undefined;
    const use = callee.property.type === 'Identifier' && METHODS.get(callee.property.name);
    if (!use || !keys[0] || keys[0].type === 'SpreadElement') return undefined;
    const [hold, pick] = this.add(callee, use === 'slice' ? keys : [keys[0]], use, visit);
    return [() => hold(callee.object), pick];
  }

  private add(
    member: MemberExpression,
    keys: readonly AnyNode[],
    use: Subscript['use'],
    visit: Visit,
  ): [Visit, Visit] {
    let holder = member.object;
    if (holder.type === 'Super' || isSkippable(member)) return [visit, visit];
    const indexes = [keys.flatMap(pointersIn)];
    for (; holder.type === 'MemberExpression' && holder.computed; holder = holder.object) {
      indexes.unshift(pointersIn(holder.property));
    }
    const number = this.found.push({ holder: pathOf(holder), indexes, use }) - 1;
    const around =
      (probe: 'holding' | 'picking'): Visit =>
      (node) => {
        this.writer.insert(node.start, ` ${this.writer.probe(probe)}(${number},(`);
        visit(node);
        this.writer.insert(node.end, '))');
      };
    return [around('holding'), around('picking')];
  }
}
