const ESCAPES: Readonly<Record<string, string>> = { '\n': 'n', '\t': 't', '\r': 'r', '\\': '\\' };

/** The quotation mark of a run's strings, or of its characters. */
export interface Quote {
  readonly mark: string;
  /** As in C, where the other mark would mean another type. */
  readonly isFixed: boolean;
}

/** C and Java have only the octal form in common. */
function octalEscape(code: number, isLast: boolean): string {
  return code.toString(8).padStart(isLast ? 1 : 3, '0');
}

/** A string as a program would write it. If it holds only the preferred mark, it may take the other. */
export function quoted(text: string, { mark: preferred, isFixed }: Quote): string {
  const other = preferred === '"' ? "'" : '"';
  const mark = !isFixed && text.includes(preferred) && !text.includes(other) ? other : preferred;
  const escaped = text.replace(/[\p{Cc}\p{Cs}\\'"]/gu, (character, at: number) => {
    if (character === "'" || character === '"') return character === mark ? `\\${mark}` : character;
    if (ESCAPES[character]) return `\\${ESCAPES[character]}`;
    const code = character.charCodeAt(0);
    if (code > 0xff) return `\\u${code.toString(16)}`;
    if (isFixed) return `\\${octalEscape(code, at === text.length - 1)}`;
    return `\\x${code.toString(16).padStart(2, '0')}`;
  });
  return mark + escaped + mark;
}

/** A string's text without its quotes. Any other text is as it was. */
export function unquoted(text: number | string): string {
  return String(text).replace(/^(['"])(.*)\1$/, '$2');
}
