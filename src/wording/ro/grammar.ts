import { numberWriter, type Count } from '../numbers';
import { quoter } from '../quote';

export const number = numberWriter('ro');
export const quote = quoter('„', '”');

const plurals = new Intl.PluralRules('ro');

/** `1 disc`, `19 discuri`, `20 de discuri`, `101 discuri`. */
export function counted(count: Count, one: string, many: string): string {
  // The rule reads only the last two digits, which a long bigint would lose as a number.
  const form = plurals.select(count < 100 ? Number(count) : 100 + Number(BigInt(count) % 100n));
  return `${number(count)} ${form === 'other' ? 'de ' : ''}${form === 'one' ? one : many}`;
}

export const disks = (count: Count): string => counted(count, 'disc', 'discuri');
export const moves = (count: Count): string => counted(count, 'mutare', 'mutări');
export const calls = (count: Count): string => counted(count, 'apel', 'apeluri');
export const frames = (count: Count): string => counted(count, 'cadru', 'cadre');

export function oneOf(choices: readonly string[]): string {
  return new Intl.ListFormat('ro', { type: 'disjunction' }).format(choices);
}
