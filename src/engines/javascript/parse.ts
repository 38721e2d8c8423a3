import { parse, tokenizer, type ExpressionStatement, type Node, type Program } from 'acorn';
import { transform } from 'sucrase';
import { codeWithCall, type ProgramSource } from '../../trace/program';
import { Refusal } from '../../trace/refusal';

export interface Parsed {
  /** JavaScript, on the lines where the user wrote it. */
  readonly code: string;
  readonly tree: Program;
  /** The source's call, which is also the last statement of `tree`. */
  readonly call?: ExpressionStatement;
  /** The line of a place in `code`, counted as an editor does. */
  readonly lineAt: (offset: number) => number;
}

interface ParserError extends SyntaxError {
  readonly pos: number;
}

const isParserError = (error: unknown): error is ParserError =>
  error instanceof SyntaxError && 'pos' in error;

function refuseSyntax(code: string, error: unknown): never {
  if (!isParserError(error)) throw error;
  const lines = code.slice(0, error.pos).split('\n');
  throw new Refusal({
    code: 'syntax-error',
    line: lines.length,
    column: (lines.at(-1) ?? '').length + 1,
    message: error.message.replace(/ \(\d+:\d+\)$/, ''),
  });
}

function stripTypes(code: string): string {
  try {
    return transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    return refuseSyntax(code, error);
  }
}

const NAMESPACE =
  /(?<!\bdeclare\s+)\b(?:export\s+)?\b(?:namespace|module)[ \t]+[\p{ID_Continue}$.]+\s*(?=\{)/gu;

/** How much of some TypeScript is left to run, in tokens. */
function weightOf(code: string): number {
  const tokens = [...tokenizer(stripTypes(code), { ecmaVersion: 'latest' })];
  return tokens.filter(({ type }) => !['{', '}', ';'].includes(type.label)).length;
}

/** Sucrase erases a namespace, which is right only if a plain block in its place adds no code. */
function refuseNamespaces(code: string): void {
  for (const { 0: header, index } of code.matchAll(NAMESPACE)) {
    const before = code.slice(0, index);
    if (weightOf(`${before};${code.slice(index + header.length)}`) > weightOf(code)) {
      const line = before.split('\n').length;
      throw new Refusal({ code: 'untraceable', line, feature: 'namespace' });
    }
  }
}

/** As Node does: a script if it can be one, and otherwise a module. */
function parseTree(code: string): Program {
  const options = { ecmaVersion: 2025, preserveParens: true } as const;
  try {
    return parse(code, { ...options, allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(code, { ...options, sourceType: 'module' });
    } catch (asModule) {
      const gotFurther =
        isParserError(asScript) && isParserError(asModule) && asModule.pos > asScript.pos;
      return refuseSyntax(code, gotFurther ? asModule : asScript);
    }
  }
}

function lineFinder(code: string): Parsed['lineAt'] {
  const lines = new Uint32Array(code.length + 1);
  for (let offset = 0, line = 1; offset <= code.length; offset++) {
    lines[offset] = line;
    if (code[offset] === '\n') line++;
  }
  return (offset) => lines[offset] ?? 1;
}

function parseText(raw: string, language: string): Parsed {
  const text = raw.replace(/\r\n?/g, '\n').replace(/^\uFEFF?#!/, '//');
  const code = language === 'typescript' ? stripTypes(text) : text;
  const tree = parseTree(code);
  if (language === 'typescript') refuseNamespaces(text);
  return { code, tree, lineAt: lineFinder(code) };
}

/** Throws a `Refusal` for a syntax error or a namespace. */
export function parseProgram(source: ProgramSource): Parsed {
  const { call, language } = source;
  // Each is parsed alone first, so that neither can complete the other, or be blamed for it.
  const program = parseText(source.code, language);
  if (!call) return program;
  const before = codeWithCall(source).slice(0, -call.length);
  const alone = parseText(before.replace(/[^\r\n]/g, '') + call, language);
  const [first, ...others] = alone.tree.body;
  if (first?.type !== 'ExpressionStatement' || others.length > 0) {
    const line = before.split(/\r\n?|\n/).length;
    throw new Refusal({
      code: 'syntax-error',
      line,
      column: 1,
      message: 'Expected one expression',
    });
  }
  const whole = parseText(`${before};${call}`, language);
  return { ...whole, call: whole.tree.body.at(-1) as ExpressionStatement };
}

export function textOf({ code }: Parsed, node: Node): string {
  return code.slice(node.start, node.end);
}
