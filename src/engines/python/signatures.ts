import { bracketPairs, splitParameters, type OfferedCall, type Signature } from '../signature';

const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const BLOCK = new RegExp(String.raw`^(def|class)\s+(${NAME})`, 'u');
const LAMBDA = new RegExp(String.raw`^(${NAME})\s*=\s*lambda\b([^:]*):(.*)`, 'u');

interface Block {
  readonly kind: string;
  readonly name: string;
  readonly indent: number;
  readonly parent: Block | undefined;
  readonly decorators: string;
  readonly parameters: string[];
  body: string;
}

/** A statement is one line, however its brackets spread it. */
function statementsOf(code: string): string[] {
  const pairs = bracketPairs(code);
  let inBracketsUntil = 0;
  const joined = code.replace(/[([{\n]/g, (mark, index: number) => {
    inBracketsUntil = Math.max(inBracketsUntil, pairs.get(index) ?? 0);
    return mark === '\n' && index < inBracketsUntil ? ' ' : mark;
  });
  return joined.split('\n').filter((line) => line.trim());
}

function headOf(text: string): Pick<Block, 'kind' | 'name' | 'parameters' | 'body'> | undefined {
  const [, named, list = '', value = ''] = LAMBDA.exec(text) ?? [];
  if (named) return { kind: 'def', name: named, parameters: splitParameters(list), body: value };
  const [, kind, name] = BLOCK.exec(text) ?? [];
  if (!kind || !name) return undefined;
  const open = text.indexOf('(');
  const close = bracketPairs(text).get(open) ?? text.length;
  const parameters = splitParameters(text.slice(open + 1, close));
  return { kind, name, parameters, body: text.slice(close) };
}

function blocksOf(code: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let decorators = '';
  for (const statement of statementsOf(code)) {
    const text = statement.trimStart();
    const indent = statement.length - text.length;
    while (open && open.indent >= indent) open = open.parent;
    const head = headOf(text);
    if (open) open.body += `\n${head?.name ?? text}`;
    if (head) blocks.push((open = { ...head, indent, parent: open, decorators }));
    decorators = text.startsWith('@') ? decorators + text : '';
  }
  return blocks;
}

/** A call with the parameters that need a value. Those after a `*` have to be named. */
function callOf(callee: string, declared: readonly string[]): OfferedCall {
  const star = declared.findIndex((parameter) => parameter.startsWith('*'));
  const needed = declared.flatMap((parameter, place) => {
    const name = parameter.replace(/\s*:.*/, '');
    if (/^[*/]|=/.test(parameter)) return [];
    return { name, text: star >= 0 && place > star ? `${name}=${name}` : name };
  });
  return {
    text: `${callee}(${needed.map(({ text }) => text).join(', ')})`,
    parameters: needed.map(({ name }) => name),
  };
}

function callFromTop(block: Block, blocks: readonly Block[]): OfferedCall | undefined {
  const { name, parent, parameters, decorators } = block;
  if (!parent) return callOf(name, parameters);
  const isMethod = parent.kind === 'class' && !parent.parent;
  if (!isMethod || name.startsWith('__') || /property|\.setter/.test(decorators)) return undefined;
  if (decorators.includes('@staticmethod')) return callOf(`${parent.name}.${name}`, parameters);
  if (decorators.includes('@classmethod'))
    return callOf(`${parent.name}.${name}`, parameters.slice(1));
  const initialiser = blocks.find((other) => other.parent === parent && other.name === '__init__');
  const object = callOf(parent.name, initialiser?.parameters.slice(1) ?? []);
  const method = callOf(`${object.text}.${name}`, parameters.slice(1));
  return { ...method, parameters: [...object.parameters, ...method.parameters] };
}

export function signaturesIn(code: string): Signature[] {
  const blocks = blocksOf(code);
  return blocks
    .filter(({ kind }) => kind === 'def')
    .map((block) => {
      const { name, body } = block;
      const call = callFromTop(block, blocks);
      // A generator runs only when its values are asked for.
      const yields = call && /\byield\b/.test(body);
      return { name, body, call: yields ? { ...call, text: `list(${call.text})` } : call };
    });
}
