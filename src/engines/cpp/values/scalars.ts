import { UNSET, type Encoded } from '../../../trace/encoded';
import type { Scalar } from '../ir/type';
import { UNSET_WORD, type Memory } from './memory';

/** Significant digits that tell every `float` from every other. */
const FLOAT_DIGITS = 9;

function integerAt(
  { view }: Memory,
  { size, form, bits }: Scalar,
  address: number,
): number | bigint {
  const isSigned = form === 'signed';
  if (!bits && size === 4)
    return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
  let whole = 0n;
  if (size === 8) whole = view.getBigUint64(address, true);
  else
    for (let at = address + size - 1; at >= address; at--)
      whole = (whole << 8n) | BigInt(view.getUint8(at));
  const [shift, count] = bits ?? [0, 8 * size];
  const value = (isSigned ? BigInt.asIntN : BigInt.asUintN)(count, whole >> BigInt(shift));
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** A `long double` has 128 bits here, and is given as the nearest `double`. */
function floatAt({ view }: Memory, size: number, address: number): number {
  if (size === 8) return view.getFloat64(address, true);
  if (size === 4) {
    const exact = view.getFloat32(address, true);
    for (let digits = 1; digits <= FLOAT_DIGITS; digits++) {
      const short = Number(exact.toPrecision(digits));
      if (Object.is(Math.fround(short), exact)) return short;
    }
    return exact;
  }
  const top = view.getUint16(address + 14, true);
  const [sign, exponent] = [top >> 15 ? -1 : 1, top & 0x7fff];
  const fraction = Number(view.getBigUint64(address + 6, true)) / 2 ** 64;
  if (exponent === 0x7fff && fraction > 0) return NaN;
  return sign * (1 + fraction) * 2 ** (exponent - 16_383);
}

function encodedFloat(value: number): Encoded {
  if (!Number.isFinite(value)) return [Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf'];
  if (Object.is(value, -0)) return ['-0.0', 0];
  return /^-?\d+$/.test(String(value)) ? [`${value}.0`, value] : value;
}

export function scalarAt(memory: Memory, type: Scalar, address: number): Encoded {
  const { size, form } = type;
  if (size === 4 ? memory.word(address) === UNSET_WORD : memory.isUnset(address, size)) {
    // A program may well mean the 249 or the -1543 that these bits make.
    const isTelling = size >= 4 || form === 'char' || (form === 'bool' && !type.bits);
    return isTelling ? UNSET : { text: `${integerAt(memory, type, address)} or ?` };
  }
  if (form === 'float') return encodedFloat(floatAt(memory, size, address));
  if (form === 'char' && !type.bits) {
    const byte = memory.view.getUint8(address);
    return byte < 128 ? String.fromCharCode(byte) : [`'\\x${byte.toString(16)}'`];
  }
  const value = integerAt(memory, type, address);
  if (typeof value === 'bigint') return [String(value)];
  const name = type.names?.get(value);
  if (name) return [name, value];
  return form === 'bool' ? value % 2 === 1 : value;
}

export function isSame(one: Encoded | undefined, other: Encoded | undefined): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  return 'text' in one
    ? 'text' in other && one.text === other.text
    : !('text' in other) && one[0] === other[0];
}
