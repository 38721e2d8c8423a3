import { Refusal } from './refusal';

/** Digits in groups of three, parted throughout by the same comma, point, space or the like. */
const GROUPED = /^\d{1,3}([,._'’\s])\d{3}(\1\d{3})*$/;

/** Reads a typed step or move number, from 1 to `last`. */
export function readOrdinal(text: string, unit: 'step' | 'move', last: bigint): bigint {
  const typed = text.normalize('NFKC').trim();
  const digits = GROUPED.test(typed) ? typed.replace(/\D/g, '') : typed;
  const number = /^\d+$/.test(digits) ? BigInt(digits) : 0n;
  if (number < 1n || number > last) {
    throw new Refusal({ code: 'number-unreadable', text: typed, unit, last });
  }
  return number;
}
