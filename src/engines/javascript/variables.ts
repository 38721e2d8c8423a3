import type { AnyNode, Function as FunctionNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { boundNames, definedNames, hoistedVariables, scopeOf, withoutExport } from './bindings';
import type { Role } from './protocol';

export interface Variable {
  readonly name: string;
  readonly role: Role;
  /** It is assigned but never declared, a common cause of a broken recursion. */
  readonly isImplicit?: boolean;
  /** Its declaration may not have run, so reading it may throw. */
  readonly isUncertain?: boolean;
  mayChange: boolean;
  /** A number of its own, if one frame can assign it while another that has it waits. */
  cell?: number;
}

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => 'params' in node;

/** Its code runs later than the code around it. */
const isDeferred = (node: AnyNode): boolean =>
  isFunction(node) || node.type === 'PropertyDefinition' || node.type === 'StaticBlock';

function assignedNames(node: AnyNode): string[] {
  if (node.type === 'UpdateExpression') return boundNames(node.argument);
  const assigns =
    node.type === 'AssignmentExpression' ||
    node.type === 'ForInStatement' ||
    node.type === 'ForOfStatement';
  return assigns && node.left.type !== 'VariableDeclaration' ? boundNames(node.left) : [];
}

function roleIn(scope: AnyNode, name: string): Role {
  if (isFunction(scope) && scope.params.flatMap(boundNames).includes(name)) return 'parameter';
  const body = isFunction(scope) ? scope.body : scope.type === 'Program' ? scope : undefined;
  return body && hoistedVariables(body).includes(name) ? 'hoisted' : 'plain';
}

function declaresDefinition(scope: AnyNode, name: string): boolean {
  if (scope.type !== 'BlockStatement') return false;
  return scope.body.map(withoutExport).flatMap(definedNames).includes(name);
}

/** The variables of a whole program: which are assigned, and which functions use which. */
export class Variables {
  readonly implicit: Variable[] = [];
  sharesGlobals: boolean;
  private readonly byScope = new Map<AnyNode, Map<string, Variable>>();
  private readonly borrowed = new Map<AnyNode, Set<Variable>>();
  private readonly assignedByGenerators = new Set<Variable>();
  private readonly receiver: Variable = { name: 'this', role: 'this', mayChange: false };
  private cellCount = 0;

  constructor(
    tree: AnyNode,
    /** The program has `arguments` or `eval`, which assign a variable without naming it. */
    private readonly hasAliases: boolean,
  ) {
    this.sharesGlobals = hasAliases;
    fullAncestor(tree, (node, _state, ancestors) => {
      if (node.type === 'Identifier') this.use(node.name, ancestors);
      if (node.type === 'ThisExpression' || node.type === 'Super') this.useReceiver(ancestors);
      for (const name of assignedNames(node)) this.assign(name, ancestors);
    });
    // An owner cannot run while its closure waits, unless the closure resumes it.
    for (const variable of [...this.borrowed.values()].flatMap((set) => [...set])) {
      if (this.assignedByGenerators.has(variable)) variable.cell ??= this.cellCount++;
    }
  }

  get(scope: AnyNode, name: string): Variable {
    const variables = this.byScope.get(scope) ?? new Map<string, Variable>();
    this.byScope.set(scope, variables);
    let variable = variables.get(name);
    if (!variable) {
      const role = roleIn(scope, name);
      variable = { name, role, mayChange: this.hasAliases || role === 'hoisted' };
      variables.set(name, variable);
    }
    return variable;
  }

  cellsOf(scope: AnyNode): Variable[] {
    return [...(this.byScope.get(scope)?.values() ?? [])].filter(({ cell }) => cell !== undefined);
  }

  /** The closure variables of a function, with those of the functions inside it. */
  borrowedBy(node: AnyNode): Variable[] {
    return [...(this.borrowed.get(node) ?? [])].map((variable) => ({
      ...variable,
      role: variable.role === 'parameter' ? 'plain' : variable.role,
      isUncertain: true,
      mayChange: this.hasAliases || variable.cell !== undefined,
    }));
  }

  private use(name: string, ancestors: readonly AnyNode[]): void {
    const place = scopeOf(name, ancestors);
    const scope = ancestors[place];
    if (!scope || place === 0 || declaresDefinition(scope, name)) return;
    this.lend(this.get(scope, name), ancestors.slice(place + 1));
  }

  private useReceiver(ancestors: readonly AnyNode[]): void {
    const place = ancestors.findLastIndex(
      (node) => isDeferred(node) && node.type !== 'ArrowFunctionExpression',
    );
    if (place >= 0) this.lend(this.receiver, ancestors.slice(place + 1));
  }

  private lend(variable: Variable, inner: readonly AnyNode[]): void {
    for (const node of inner.filter(isFunction)) {
      this.borrowed.set(node, (this.borrowed.get(node) ?? new Set<Variable>()).add(variable));
    }
  }

  private assign(name: string, ancestors: readonly AnyNode[]): void {
    const place = scopeOf(name, ancestors);
    const scope = ancestors[place];
    const isFromInside = ancestors.slice(place + 1).some(isDeferred);
    if (place <= 0) this.sharesGlobals ||= isFromInside;
    if (!scope) {
      if (this.implicit.some((variable) => variable.name === name)) return;
      this.implicit.push({ name, role: 'hoisted', isImplicit: true, mayChange: true });
      return;
    }
    const variable = this.get(scope, name);
    variable.mayChange = true;
    if (ancestors.findLast(isFunction)?.generator) this.assignedByGenerators.add(variable);
    if (place > 0 && isFromInside) variable.cell ??= this.cellCount++;
  }
}
