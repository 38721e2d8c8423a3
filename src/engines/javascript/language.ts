import * as modes from '@codemirror/legacy-modes/mode/javascript';
import { QUOTED, type LanguageDescriptor } from '../language';

const NAME = String.raw`([\p{L}_$][\p{L}\d_$]*)`;
/** What leads a parenthesis as a method's name does. */
const NOT_A_METHOD = String.raw`(?!(?:if|for|while|switch|catch|function|constructor)\b)`;

export const javascript: LanguageDescriptor = {
  name: 'JavaScript',
  endings: ['js', 'mjs', 'cjs'],
  engine: 'javascript',
  highlighting: modes.javascript,
  indent: '  ',
  exampleEnding: 'js',
  freeText: new RegExp(`(\`[^\`]*\`|${QUOTED}|//.*|/\\*[^]*?\\*/)`),
  functionName: new RegExp(
    [
      String.raw`\bfunction[\s*]+${NAME}`,
      String.raw`\b(?:const|let|var)\s+${NAME}\s*=\s*(?:function\b|(?:\([^()]*\)[^=;\n]*|\w+\s*)=>)`,
      String.raw`^[ \t]*${NOT_A_METHOD}${NAME}\([^()]*\)[^;{\n]*\{`,
    ].join('|'),
    'mu',
  ),
  sign: /\bfunction\b|=>|\bconsole\.log\b/,
};

/** Its types are stripped, and the rest is JavaScript. */
export const typescript: LanguageDescriptor = {
  ...javascript,
  name: 'TypeScript',
  endings: ['ts'],
  highlighting: modes.typescript,
  sign: new RegExp(
    String.raw`^(?=[^]*(?:${javascript.sign.source}))[^]*\w\??\s*:\s*(?:number|string|boolean|void)\b`,
  ),
};
