/** Enough of a user's text to recognise it; a pasted page must not become the message. */
const MAX_QUOTED = 40;

/** Quotes a user's text on one line. */
export function quoter(open: string, close: string): (text: string) => string {
  return (text) => {
    const shown = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
    return open + shown.replace(/[\p{Cc}\p{Cs}]/gu, '�') + close;
  };
}

/** An engine's own message, which may or may not end as a sentence does. */
export function withFullStop(message: string): string {
  return /[.?!…]$/.test(message) ? message : `${message}.`;
}
