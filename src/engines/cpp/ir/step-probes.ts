// The probes that tell where a function has got to, and where its variables are.
import { reachesIn, type Reach } from '../source/reach';
import type { Definition } from '../source/outline';
import { isBrace, type Statement } from '../source/statements';
import { withoutRenaming } from '../toolchain/draft';
import { argumentsOf, bare, calleeOf, labelOf, operationOf } from './assembly';
import { probe, resultOf } from './assembly';
import { escapingIn } from './escapes';
import type { Node } from './metadata';
import { tokenAt, type Module } from './module';
import { indexIn, type Local, type Place, type Routine } from './plan';
import { isObjectType, type Field } from './type';
import { typeOf } from './types';

const DECLARATION = /#dbg_declare\(ptr (%.+?), (!\d+), !DIExpression\((.*?)\), (!\d+)\)/;
const DESTRUCTOR = /D[12](B\w+)?Ev"?$/;
const JUMP = /^(return|break|continue|goto)$/;
/** The compiler's own bookkeeping, whose locations would make steps that nobody wrote. */
const SILENT =
  /!nosanitize|%(cleanup\.(dest|cond|isactive)|saved_stack|exn\.slot)|false, ptr %nrvo|= load .*%(retval|nrvo)|@llvm\.(stack|wasm|eh)/;
/** Holds a result while the tracer reads it. Its address tells the frame from the others. */
export const FRAME = '%impera.frame';

function routeOf(expression: string): Local['route'] {
  const steps = expression.matchAll(/deref|plus_uconst, (\d+)/g);
  return [...steps].map(([, offset]) => (offset ? Number(offset) : 'follow'));
}

function roleOf(node: Node, register: string, route: Local['route']): Local['role'] {
  if (node.is('ObjectPointer')) return 'this';
  if (node.text('arg')) return 'parameter';
  // A structured binding is part of a value that has no name.
  const isPart = /^%\d+$/.test(register) || (route.length > 0 && register !== '%result.ptr');
  return isPart ? 'binding' : 'variable';
}

export class StepProbes {
  readonly #escaping: Set<string>;
  readonly #reaches: Map<string, Reach>;
  /** What the last probe in this run of instructions said. */
  #last: { statement: Statement; scope: Node } | undefined;
  #isInIncrement = false;
  /** A structured binding has no address until its statement has run. */
  #bindings: string[] = [];

  constructor(
    private readonly module: Module,
    private readonly routine: Routine,
    private readonly definition: Definition | undefined,
    body: readonly string[],
    private readonly resultRegister: string,
  ) {
    const { tokens } = module.outline;
    this.#escaping = escapingIn(body);
    const [first = 0, last = 0] = [definition?.head.first, definition?.end.last];
    this.#reaches = reachesIn(tokens, first, last).set('this', 'one');
  }

  before(line: string): string[] {
    const declaration = DECLARATION.exec(line);
    if (declaration) return this.#declare(declaration);
    const [operation, location] = [operationOf(line), this.module.metadata.of(line)];
    if (operation === 'ret') return this.#leave(line, location);
    if (operation === 'br') return this.#branch(line, location);
    if (line.includes('@llvm.stackrestore')) return [probe('restore', ...argumentsOf(line))];
    const isWork = /^(load|store|call|invoke)$/.test(operation) || line.startsWith('  %arrayidx');
    if (!isWork || SILENT.test(line)) return [];
    const callee = calleeOf(line) ?? '';
    const isTraced = this.module.traced.has(callee);
    if (DESTRUCTOR.test(callee))
      return isTraced ? [] : [probe('retire', bare(argumentsOf(line)[0] ?? ''))];
    const probes = this.#at(location, isTraced);
    // What follows an exit is no longer this line's doing.
    if (callee === '@exit') probes.push(probe('lap'));
    if (isTraced && this.module.dialect === 'c' && this.#isUsed(line)) probes.push(probe('want'));
    return probes;
  }

  after(line: string): string[] {
    const label = labelOf(line);
    if (label) return this.#afterLabel(label);
    return /^c(atch|leanup)pad$/.test(operationOf(line)) ? [probe('resume', `ptr ${FRAME}`)] : [];
  }

  #afterLabel(label: string): string[] {
    if (!/^((invoke\.)?cont|trap)\d*$/.test(label)) this.#last = undefined;
    if (!label.startsWith('for.inc')) return [];
    this.#isInIncrement = true;
    return [probe('lap')];
  }

  #isUsed(line: string): boolean {
    const result = resultOf(line);
    return result !== undefined && this.#escaping.has(result);
  }

  #branch(line: string, location: Node | undefined): string[] {
    const statement = this.#statementAt(location);
    const jump = !line.includes('!nosanitize') && JUMP.test(statement?.word ?? '');
    const probes = jump && !line.includes('i1') ? this.#at(location) : [];
    if (!line.includes('!llvm.loop')) return probes;
    const hasLapped = this.#isInIncrement;
    this.#isInIncrement = false;
    if (hasLapped) return probes;
    this.#last = undefined;
    // A loop with no condition has no other probe of its own.
    const isBare = !jump && line.includes('br label');
    return [...probes, probe('lap'), ...(isBare ? this.#at(location) : [])];
  }

  #leave(line: string, location: Node | undefined): string[] {
    const value = /^ {2}ret (?!void)(.+?)(, !|$)/.exec(line)?.[1];
    return [
      ...this.#at(location),
      ...this.#bindings.splice(0),
      ...(value ? [`  store ${value}, ptr ${FRAME}`] : []),
      probe('leave', this.#endAt(location), `ptr ${this.resultRegister}`),
    ];
  }

  /** The place of the function's closing brace. */
  #endAt(location: Node | undefined): string {
    const end = this.definition?.end;
    const line = location?.number('line') || this.routine.mark.line;
    const mark = end ? this.module.outline.markOf(end) : { line };
    const [statement, scope] = [end?.index ?? Infinity, location?.child('scope') as Node];
    const unit = mark.span ? -statement : mark.line;
    return indexIn(this.module.plan.places, { ...mark, unit, statement, scope, kind: 'end' });
  }

  /** There is none for a default argument, say, which is written outside the function. */
  #statementAt(location: Node | undefined): Statement | undefined {
    if (!location?.number('line') || this.routine.kind === 'call') return undefined;
    const statement = this.module.outline.statementOf(tokenAt(this.module, location));
    const { head = statement, end = statement } = this.definition ?? {};
    return head.index <= statement.index && statement.index <= end.index ? statement : undefined;
  }

  /** A statement has one step, on its first line; but a frame waits on the line of its call. */
  #at(location: Node | undefined, isCall = false): string[] {
    const [statement, scope] = [this.#statementAt(location), location?.child('scope')];
    if (!location || !scope) return [];
    if (this.routine.kind === 'call')
      return [this.#probeAt(this.routine.mark, Infinity, scope, 'return')];
    if (!statement || isBrace(statement)) return [];
    // Only a constructor's head does anything that the user wrote.
    if (statement === this.definition?.head && this.routine.kind !== 'constructor') return [];
    const line = location.number('line');
    const isApart = isCall && line !== statement.line;
    const isSame = this.#last?.statement === statement;
    if (isSame && this.#last?.scope === scope && !isApart) return [];
    this.#last = { statement, scope };
    const mark = isApart ? { line } : this.module.outline.markOf(statement);
    const kind = statement.word === 'return' ? 'return' : 'other';
    const bindings = isSame ? [] : this.#bindings.splice(0);
    return [...bindings, this.#probeAt(mark, statement.index, scope, kind)];
  }

  #probeAt(mark: Routine['mark'], statement: number, scope: Node, kind: Place['kind']): string {
    const unit = mark.span ? -statement : mark.line;
    return probe('at', indexIn(this.module.plan.places, { ...mark, unit, statement, scope, kind }));
  }

  #declare([, register = '', id, expression = '', locationId]: RegExpExecArray): string[] {
    const { metadata, plan } = this.module;
    const [node, location] = [metadata.node(id) as Node, metadata.node(locationId)];
    const [route, type] = [routeOf(expression), typeOf(node.child('type'))];
    const role = roleOf(node, register, route);
    const name = role !== 'this' && node.is('Artificial') ? '' : withoutRenaming(node.name);
    const statement = node.text('arg') ? 0 : (this.#statementAt(location)?.index ?? 1);
    // An object that is passed by value lies in the caller's frame, and has a register of its own.
    const own = register.replace(/\.indirect_addr$/, '');
    const escapes =
      this.#escaping.has(own) || (own === register && route.length > 0) || isObjectType(type);
    const isZeroed = this.module.draft.isZeroed(name, node.number('line'));
    const local = this.#add({ name, type, node, role, statement, escapes, isZeroed, route });
    const closure = role === 'this' && type.kind === 'pointer' ? type.target : undefined;
    if (closure?.kind === 'opaque') this.#capture(local, closure.captures ?? []);
    const declare = probe('declare', indexIn(plan.locals, local), `ptr ${register}`);
    const at = name && !node.text('arg') ? this.#at(location) : [];
    if (role !== 'binding') return [...at, declare];
    this.#bindings.push(declare);
    return at;
  }

  #capture(closure: Local, fields: readonly Field[]): void {
    for (const { name, offset, type } of fields) {
      const local = this.#add({
        ...closure,
        name,
        type,
        role: 'capture',
        escapes: true,
        route: [],
      });
      this.routine.captures.push([offset, local]);
    }
  }

  #add(facts: Omit<Local, 'slot'>): Local {
    const { locals } = this.routine;
    const local = { ...facts, slot: locals.length, reach: this.#reaches.get(facts.name) };
    locals.push(local);
    return local;
  }
}
