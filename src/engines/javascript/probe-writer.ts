import type { AnyNode, Node } from 'acorn';
import MagicString from 'magic-string';
import type { Parsed } from './parse';
import type { Layout, Probes, Tables } from './protocol';
import type { Survey } from './survey';
import type { Variable } from './variables';

/** The variables of one frame that can be read at some place. */
export type Scope = readonly Variable[];

/** A block's names hide the outer ones from its start, and reading them that early would throw. */
export function hide(scope: Scope, names: readonly string[]): Scope {
  return scope.filter(({ name }) => !names.includes(name));
}

export function declare(scope: Scope, variables: Scope): Scope {
  const names = variables.map(({ name }) => name);
  return [...hide(scope, names), ...variables];
}

/** Writes probes into a program's text, and keeps the tables that their numbers refer to. */
export class ProbeWriter {
  readonly tables: Tables;
  readonly output: MagicString;
  /** The name of the probes' object, and the start of any other name we add. */
  readonly prefix: string;
  private readonly layoutIndexes = new Map<string, number>();

  constructor(
    readonly parsed: Parsed,
    readonly survey: Survey,
  ) {
    this.output = new MagicString(parsed.code);
    let prefix = '$impera';
    while (parsed.code.includes(prefix)) prefix += '$';
    this.prefix = prefix;
    this.tables = {
      functions: [],
      layouts: [],
      callLine: parsed.call ? this.lineOf(parsed.call) : 0,
      sharesGlobals: survey.variables.sharesGlobals,
      ...survey.habits,
    };
  }

  /** Texts inserted at one place keep the order in which they were inserted. */
  insert(offset: number, text: string): void {
    this.output.appendLeft(offset, text);
  }

  replace(start: number, end: number, text: string): void {
    if (start === end) this.insert(start, text);
    else this.output.update(start, end, text);
  }

  lineOf(node: Node): number {
    return this.parsed.lineAt(node.start);
  }

  probe(name: keyof Probes): string {
    return `${this.prefix}.${name}`;
  }

  line(node: Node): string {
    return `${this.probe('line')}(${this.lineOf(node)})`;
  }

  /** A `catch` clause that tells of the exception and passes it on. */
  rethrow(probe: 'fail' | 'unwind'): string {
    const error = `${this.prefix}error`;
    return `catch(${error}){${this.probe(probe)}(${error});throw ${error}}`;
  }

  variables(owner: AnyNode, names: readonly string[]): Variable[] {
    return names.map((name) => this.survey.variables.get(owner, name));
  }

  /** Assignments that give each shared variable of a scope a new cell. */
  newCells(owner: AnyNode): string {
    return this.survey.variables
      .cellsOf(owner)
      .map(({ cell, role }) => `${this.prefix}cell${cell}=${this.probe('cell')}('${role}')`)
      .join();
  }

  /** The statement that must open a scope, if it has shared variables. */
  cells(owner: AnyNode): string {
    const cells = this.newCells(owner);
    return cells && `const ${cells};`;
  }

  layout(scope: Scope): number {
    const layout: Layout = {
      names: scope.map(({ name }) => name),
      roles: scope.map(({ role }) => role),
      isConstant: !scope.some(({ mayChange }) => mayChange),
    };
    const key = JSON.stringify(layout);
    const index = this.layoutIndexes.get(key) ?? this.tables.layouts.push(layout) - 1;
    this.layoutIndexes.set(key, index);
    return index;
  }

  reader(scope: Scope): string {
    const values = scope.map((variable) => this.read(variable));
    if (!scope.some(({ isUncertain }) => isUncertain)) return `()=>[${values.join()}]`;
    const careful = values.map((value) => `${this.probe('peek')}(()=>${value})`);
    return `()=>{try{return[${values.join()}]}catch{return[${careful.join()}]}}`;
  }

  scope(scope: Scope): string {
    return `${this.probe('scope')}(${this.layout(scope)},${this.reader(scope)})`;
  }

  private read({ name, cell, isImplicit }: Variable): string {
    if (isImplicit) return `globalThis.${name}`;
    return cell === undefined ? name : `${this.prefix}cell${cell}.holding(${name})`;
  }
}
