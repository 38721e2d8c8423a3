/** The spellings that several languages share. */
import type { Line, Printer } from './printer';

export function backslashQuote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** Operators between their operands, with the language's sign for equality. */
export function infix(equals: string): Printer['operation'] {
  return (operator, operands) => operands.join(` ${operator === '=' ? equals : operator} `);
}

export function plainCall(name: string, args: readonly string[]): string {
  return `${name}(${args.join(', ')})`;
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function reworded(line: Line, before: string, after: string): Line {
  return { ...line, text: before + line.text + after };
}

export const C_FAMILY = {
  indent: '  ',
  quote: backslashQuote,
  operation: infix('=='),
  call: (name, args) => `${plainCall(name, args)};`,
  conditional: (test, body) => [reworded(test, 'if (', ') {'), ...body, { text: '}' }],
  earlyReturn: 'return;',
  end: '}',
} satisfies Partial<Printer>;
