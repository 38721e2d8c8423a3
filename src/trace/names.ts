import { Refusal } from './refusal';

declare module './refusal' {
  interface Problems {
    'unknown-choice': { key: string; text: string; choices: readonly string[] };
  }
}

/** The name that was typed, forgiving surrounding spaces and letter case. */
export function findName<Name extends string>(
  text: string,
  names: readonly Name[],
): Name | undefined {
  const typed = text.trim();
  return (
    names.find((name) => name === typed) ??
    names.find((name) => name.toLowerCase() === typed.toLowerCase())
  );
}

/** Reads the value of the option or link key called `key`. */
export function readChoice<Choice extends string>(
  key: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = findName(text, choices);
  if (choice === undefined) throw new Refusal({ code: 'unknown-choice', key, text, choices });
  return choice;
}

export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}
