import { numberWriter, type Count } from '../numbers';
import { quoter } from '../quote';

export const number = numberWriter('en');
export const quote = quoter('“', '”');

/** `1 disk`, `2 disks`. */
export function counted(count: Count, noun: string): string {
  return `${number(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

export function oneOf(choices: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
}
