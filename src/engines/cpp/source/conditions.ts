import type { Test } from '../../../trace/usage';
import type { Outline } from './outline';
import { isBrace, type Statement } from './statements';
import { isName } from './tokens';

/** These may take no step. */
const SILENT = /^([;{}]|static|using|typedef|struct|class|enum)$/;

/** The last statement of the one that begins at an index. */
function endOf(outline: Outline, index: number): number {
  const { statements, tokens } = outline;
  const statement = statements[index];
  if (!statement || tokens.text(statement.last) === ';') return index;
  if (statement.word === '{') return outline.statementOf(tokens.partner(statement.first)).index;
  const end = endOf(outline, index + 1);
  if (statement.word === 'do') return end + 2;
  const hasElse = statement.word === 'if' && statements[end + 1]?.word === 'else';
  return hasElse ? endOf(outline, end + 2) : end;
}

function testOf(outline: Outline, head: Statement): Test[] {
  const { statements, tokens } = outline;
  const { line, index } = head;
  const end = endOf(outline, index + 1);
  const inBraces = Number(statements[index + 1]?.word === '{');
  const [first, last] = [statements[index + 1 + inBraces], statements[end - inBraces]];
  if (!first || !last || SILENT.test(first.word) || tokens.all[head.last]?.line !== line) return [];
  const body = [first.line, tokens.all[last.last]?.line ?? last.line] as const;
  const isStranger = (other: Statement): boolean =>
    other.index > end || (other.index < index && !isBrace(other) && other.word !== 'else');
  const sharesLines = [line, body[1]].some((at) => outline.statementsOn(at).some(isStranger));
  const isInline = body[0] === line && first.word !== 'return';
  const inside = tokens.texts(head.first + 2, head.last - 1);
  if (sharesLines || isInline || outline.isSplit(line) || /^(\d+|true|)$/.test(inside.join(' ')))
    return [];
  const names = inside.filter(
    (text, at) => isName(text) && !/^(\.|->)$/.test(inside[at - 1] ?? ''),
  );
  const text = outline.textOf(head.first + 2, head.last - 1);
  return [{ line, text, names: [...new Set(names)], body }];
}

/** The conditions whose outcome the line of the next step tells. */
export function testsIn(outline: Outline): Test[] {
  const { statements, tokens } = outline;
  // In a `try`, an exception could pass for an outcome.
  const isGuarded = (head: Statement): boolean =>
    guards.some(({ index, first }) => index < head.index && head.last < tokens.partner(first + 1));
  const guards = statements.filter(({ word }) => word === 'try');
  return statements
    .filter(({ word, first }) => /^(if|while)$/.test(word) && tokens.text(first + 1) === '(')
    .flatMap((head) => (isGuarded(head) ? [] : testOf(outline, head)));
}
