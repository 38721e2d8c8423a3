import { analyze } from 'eslint-scope';

/** Writes the code that reads every variable in scope, as the probes take it. */
export class Scopes {
  private readonly manager;
  private readonly top;

  constructor(tree, isModule: boolean) {
    const sourceType = isModule ? 'module' : 'commonjs';
    this.manager = analyze(tree, { ecmaVersion: 2022, sourceType });
    this.top = this.manager.acquire(tree, true);
  }

  /** The scope inside a node, which is that outside unless the node opens one. */
  inside(node, outside?) {
    return this.manager.acquire(node, true) ?? outside;
  }

  /** An array of a name, a role and a getter for each variable of the frame. */
  reader(scope): string {
    const frame = scope.variableScope;
    const roles = new Map<string, string>();
    for (let each = scope; each; each = each.upper) {
      for (const variable of each.variables) {
        const isUsedArguments = each === frame && variable.references.length > 0;
        if ((variable.defs.length === 0 && !isUsedArguments) || roles.has(variable.name)) continue;
        roles.set(variable.name, this.roleOf(variable, frame));
      }
    }
    if (frame !== this.top) roles.set('this', this.roleOfThis(frame));
    const entries = [...roles].filter(([, role]) => role !== 'global');
    return `[${entries.map(([name, role]) => `['${name}','${role}',()=>${name}]`).join()}]`;
  }

  private roleOf({ scope, defs: [definition], references }, frame): string {
    if (scope.variableScope !== frame) {
      if (scope === this.top) return 'global';
      if (!references.some(({ from }) => from.variableScope === frame)) return 'unused';
    } else if (!definition || definition.type === 'Parameter') {
      return 'parameter';
    }
    const isHoisted = definition.type === 'FunctionName' || definition.parent?.kind === 'var';
    return isHoisted ? 'hoisted' : 'variable';
  }

  private roleOfThis(frame): string {
    return frame.block.type !== 'ArrowFunctionExpression' || frame.thisFound ? 'this' : 'unused';
  }
}
