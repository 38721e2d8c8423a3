import type { ProgramLanguage } from '../engines/languages';
import { misprintsIn, type Misprint } from '../engines/typography';
import { groupsOf } from '../trace/groups';
import { itemAt } from '../trace/lists';
import { Refusal } from '../trace/refusal';
import { explain } from '../wording';
import { en } from '../wording/en';
import { CommandError } from './messages';

/** For each character. A page that indents with such spaces has hundreds. */
const MAX_PLACES = 8;

function placeOf(code: string, { index }: Misprint): string {
  const lines = code.slice(0, index).split('\n');
  return `${lines.length}:${itemAt(lines, lines.length - 1).length + 1}`;
}

/** A space cannot be told by its looks. */
function nameOf({ kind, character, plain }: Misprint): string {
  if (kind !== 'spaces') return `${character} for ${plain}`;
  const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return `${plain ? 'a special' : 'an invisible'} space (U+${code})`;
}

/** Names the characters that a web page put in place of plain ones, and their places. */
function misprintsNote(code: string, language: ProgramLanguage): string | undefined {
  const groups = groupsOf(misprintsIn(code, language), ({ character }) => character);
  if (groups.length === 0) return undefined;
  const told = groups.map((same) => {
    const places = same.slice(0, MAX_PLACES).map((misprint) => placeOf(code, misprint));
    const more = same.length > MAX_PLACES ? ` and ${same.length - MAX_PLACES} more` : '';
    return `${nameOf(itemAt(same, 0))} at ${places.join(', ')}${more}`;
  });
  return `The code has characters that a web page puts in place of plain ones (line:column): ${told.join('; ')}. Retype them, or paste the code under Your code and press Repair.`;
}

/** Adds to a syntax error the misprints that are its likely cause. Any other error stays as it is. */
export function withMisprints(error: unknown, code: string, language: ProgramLanguage): unknown {
  if (!(error instanceof Refusal) || error.problem.code !== 'syntax-error') return error;
  const note = misprintsNote(code, language);
  return note ? new CommandError(`${explain(error.problem, en, 'command')} ${note}`) : error;
}
