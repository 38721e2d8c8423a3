// The user's call, as a function that runs in place of `main`.
import { callLineOf, type Program } from '../../../trace/program';
import { splitParameters } from '../../signature';
import { isName, Tokens } from '../source/tokens';
import { PROGRAM_FILE, type Dialect } from './commands';

export const CALL_FUNCTION = '__impera_call';

const AS_VARIABLE = '__impera_variable';
const HELPER = `#line 1 "driver"\ntemplate <class T> T& ${AS_VARIABLE}(T&& value) { return value; }\n`;
/** A list, a string, a number, or a type and its braces. */
const LITERAL = /^([{"'\d-]|[\w:<>, ]+\{)/;

/** The parameters of the first function of a name that the program declares. */
function parametersOf(name: string, code: string): string[] {
  const tokens = new Tokens(code);
  const head = tokens.all.findIndex(
    ({ text }, at) =>
      text === name &&
      tokens.text(at + 1) === '(' &&
      /^(?!return$)[\w>*&]+$/.test(tokens.text(at - 1)),
  );
  const list = head < 0 ? [] : tokens.texts(head + 2, tokens.partner(head + 1) - 1);
  return splitParameters(list.join(' ').replaceAll(' <', '<'));
}

/** A reference parameter takes only a variable, and `f({1, 2})` is what a student types. */
function withVariables(expression: string, code: string): string {
  const tokens = new Tokens(expression);
  const open = tokens.partner(tokens.all.length - 1);
  if (tokens.text(open) !== '(' || !isName(tokens.text(open - 1))) return expression;
  const parameters = parametersOf(tokens.text(open - 1), code);
  const start = (tokens.all[open]?.start ?? 0) + 1;
  const given: string[] = [];
  for (
    let [at, from] = [open + 1, start], token;
    (token = tokens.all[at]);
    at = Math.max(tokens.partner(at), at) + 1
  ) {
    if (token.text !== ',' && at < tokens.all.length - 1) continue;
    const argument = expression.slice(from, token.start).trim();
    const type = /^(?!const )([^&]+) & \S+$/.exec(parameters[given.length] ?? '')?.[1];
    given.push(type && LITERAL.test(argument) ? `${AS_VARIABLE}<${type}>(${argument})` : argument);
    from = token.start + 1;
  }
  return `${expression.slice(0, start)}${given.join(', ')})`;
}

/** In C++, statements may come before the expression. */
export function callFunctionOf(program: Program, dialect: Dialect): string {
  const { code, call = '' } = program;
  const tokens = new Tokens(call);
  const final = tokens.all.findLast(({ text }) => text !== ';');
  const end = final ? final.start + final.text.length : 0;
  let start = 0;
  for (let at = 0, token; (token = tokens.all[at]); at = Math.max(tokens.partner(at), at) + 1)
    if (token.text === ';' && token.start < end) start = token.start + 1;
  const [before, last] = [call.slice(0, start), call.slice(start, end)];
  const [helper, type, result] =
    dialect === 'c'
      ? ['', `__typeof__(${last})`, last]
      : [HELPER, 'auto', withVariables(last, code)];
  const place = `#line ${callLineOf(program)} "${PROGRAM_FILE}"`;
  return `${helper}${place}\n${type} ${CALL_FUNCTION}(void) { ${before} return ${result}; }`;
}
