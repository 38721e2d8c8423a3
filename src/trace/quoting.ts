const ESCAPES: Readonly<Record<string, string>> = { '\n': 'n', '\t': 't', '\r': 'r', '\\': '\\' };

/** A string as a program would write it, between `preferred` marks unless it holds only those. */
export function quoted(text: string, preferred: string): string {
  const other = preferred === '"' ? "'" : '"';
  const mark = text.includes(preferred) && !text.includes(other) ? other : preferred;
  const escaped = text.replace(/[\p{Cc}\p{Cs}\\'"]/gu, (character) => {
    if (character === "'" || character === '"') return character === mark ? `\\${mark}` : character;
    const code = character.charCodeAt(0).toString(16);
    return `\\${ESCAPES[character] ?? (code.length > 2 ? `u${code}` : `x${code.padStart(2, '0')}`)}`;
  });
  return mark + escaped + mark;
}

/** A string's text without its quotes. Any other text is as it was. */
export function unquoted(text: number | string): string {
  return String(text).replace(/^(['"])(.*)\1$/, '$2');
}
