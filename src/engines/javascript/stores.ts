import type {
  AnyNode,
  AssignmentExpression,
  MemberExpression,
  PropertyDefinition,
  UnaryExpression,
  UpdateExpression,
} from 'acorn';
import type { RecursiveVisitors } from 'acorn-walk';
import { withoutParentheses } from './bindings';
import type { ProbeWriter } from './probe-writer';
import type { SubscriptProbes } from './subscripts';

/** The line of code that runs in another's frame: a default parameter, or a class's field. */
export const NO_LINE = 0;

/** The text around a store, once its object and key are known by these names. */
interface Access {
  readonly probe: string;
  readonly place: string;
  readonly closing: string;
}

/** Puts a probe at each store into an object. `StoreProbes` in the protocol shows the form. */
export class StoreProbes {
  readonly visitors: RecursiveVisitors<number> = {
    AssignmentExpression: (node, line) => this.assignment(node, line),
    UpdateExpression: (node, line) => this.unary(node, line),
    UnaryExpression: (node, line) => this.unary(node, line),
    Pattern: (node, line) => this.target(node, line),
    ClassBody: (node) => {
      for (const member of node.body) {
        this.visit(member, NO_LINE);
        if (member.type === 'PropertyDefinition') this.field(member);
      }
    },
  };

  constructor(
    private readonly writer: ProbeWriter,
    private readonly visit: (node: AnyNode, line: number) => void,
    /** Absent in a file that makes no steps. */
    private readonly subscripts?: SubscriptProbes,
  ) {}

  assignment(node: AssignmentExpression, line: number, afterValue = ''): void {
    const closing = this.open(node.start, node.left, '', line);
    this.visit(node.right, line);
    this.writer.insert(node.end, afterValue + closing);
  }

  unary(node: UpdateExpression | UnaryExpression, line: number): void {
    const stores = node.type === 'UpdateExpression' || node.operator === 'delete';
    if (!stores) return this.visit(node.argument, line);
    const operator = node.prefix ? `${node.operator} ` : '';
    this.writer.insert(node.end, this.open(node.start, node.argument, operator, line));
  }

  target(node: AnyNode, line: number): void {
    const { writer } = this;
    const member = withoutParentheses(node);
    if (member.type !== 'MemberExpression') return this.visit(node, line);
    const { probe, place, closing } = this.access(member, 'object', 'key');
    const store = `(object,key,value)=>${probe}(object,key,${place}=value${closing}`;
    writer.replace(node.start, member.object.start, ` ${writer.probe('target')}(`);
    this.objectAndKey(member, node.end, `,${store}).value`, line);
  }

  /** A constructor that ran earlier may have shown the object, so a field's definition is a store. */
  private field({ key, computed, static: isStatic, start, end }: PropertyDefinition): void {
    const { writer } = this;
    const call =
      key.type === 'PrivateIdentifier'
        ? `${writer.probe('wrotePrivate')}(this,'#${key.name}',0,()=>this.#${key.name})`
        : `${writer.probe('wrote')}(this,${key.type === 'Identifier' && !computed ? `'${key.name}'` : '{}'})`;
    writer.insert(end, `;${isStatic ? 'static ' : ''}#${writer.prefix}${start}=${call};`);
  }

  /** Rewrites a store up to the end of its target, and gives the text that must close it. */
  private open(start: number, target: AnyNode, operator: string, line: number): string {
    const { writer } = this;
    const bare = withoutParentheses(target);
    const member = bare.type === 'ChainExpression' ? bare.expression : bare;
    if (member.type !== 'MemberExpression') {
      this.visit(target, line);
      return '';
    }
    const key = writer.probe('key');
    const object = `${writer.probe('object')}${member === bare ? '' : '?.'}`;
    const { probe, place, closing } = this.access(member, object, key);
    writer.replace(start, member.object.start, ` ${probe}(${writer.probe('hold')}(`);
    this.objectAndKey(member, target.end, `),${key},${operator}${place}`, line);
    return closing;
  }

  private access(member: MemberExpression, object: string, key: string): Access {
    const { writer } = this;
    const { property } = member;
    const probe = writer.probe('wrote');
    if (property.type !== 'PrivateIdentifier') {
      const owner = member.object.type === 'Super' ? 'super' : object;
      return { probe, place: `${owner}[${key}]`, closing: ')' };
    }
    const place = `${object}.#${property.name}`;
    if (writer.survey.privateAccessors.has(property)) return { probe, place, closing: ')' };
    const closing = `,(object)=>object.#${property.name})`;
    return { probe: writer.probe('wrotePrivate'), place, closing };
  }

  /** Makes two arguments of `object[key]`, and puts `after` in place of the rest, up to `end`. */
  private objectAndKey(member: MemberExpression, end: number, after: string, line: number): void {
    const { writer } = this;
    const { object, property } = member;
    const visit = (part: AnyNode): void => this.visit(part, line);
    const [hold, pick] = this.subscripts?.ofMember(member, true, visit) ?? [visit, visit];
    if (object.type === 'Super') writer.replace(object.start, object.end, 'this');
    else hold(object);
    if (member.computed) {
      writer.replace(object.end, property.start, ',(');
      pick(property);
      writer.replace(property.end, end, `)${after}`);
    } else if ('name' in property) {
      const mark = property.type === 'PrivateIdentifier' ? '#' : '';
      writer.replace(object.end, end, `,'${mark}${property.name}'${after}`);
    }
  }
}
