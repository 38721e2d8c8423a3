import type { Node } from 'acorn';
import MagicString from 'magic-string';
import type { Parsed } from './parse';
import type { Layout, Probes, Tables } from './protocol';
import type { Survey } from './survey';

/** The variables of one frame that are sure to be readable at some place. */
export interface Scope extends Omit<Layout, 'isConstant'> {
  /** Those of `names` that live on the global object. */
  readonly implicit: readonly string[];
}

export function declare(scope: Scope, names: readonly string[]): Scope {
  return { ...scope, names: [...new Set([...scope.names, ...names])] };
}

/** A block's names hide the outer ones from its start, and reading them that early would throw. */
export function hide(scope: Scope, names: readonly string[]): Scope {
  const others = (list: readonly string[]): string[] =>
    list.filter((name) => !names.includes(name));
  return {
    names: others(scope.names),
    hoisted: others(scope.hoisted),
    implicit: others(scope.implicit),
  };
}

/** Writes probes into a program's text, and keeps the tables that their numbers refer to. */
export class ProbeWriter {
  readonly tables: Tables = { functions: [], layouts: [] };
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
  }

  /** Texts inserted at one place keep the order in which they were inserted. */
  insert(offset: number, text: string): void {
    this.output.appendLeft(offset, text);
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

  layout(names: readonly string[], hoisted: readonly string[]): Layout {
    return { names, hoisted, isConstant: !names.some(this.survey.mayChange) };
  }

  scope({ names, hoisted, implicit }: Scope): string {
    const key = JSON.stringify([names, hoisted]);
    const index =
      this.layoutIndexes.get(key) ?? this.tables.layouts.push(this.layout(names, hoisted)) - 1;
    this.layoutIndexes.set(key, index);
    const values = names.map((name) => (implicit.includes(name) ? `globalThis.${name}` : name));
    return `${this.probe('scope')}(${index},()=>[${values.join()}])`;
  }
}
