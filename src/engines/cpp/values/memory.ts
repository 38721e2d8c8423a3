import type { Range } from './range-index';

/**
 * Fills what has no value yet. No bit trick uses it, it is no part of UTF-8 or of a `bool`, and as a
 * pointer it leads outside memory.
 */
export const UNSET_BYTE = 0xf9;
export const UNSET_WORD = UNSET_BYTE * 0x01010101;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A running program's memory. What lies outside it reads as zeros. */
export class Memory {
  #bytes = new Uint8Array();
  #view = new DataView(this.#bytes.buffer);

  constructor(private readonly memory: WebAssembly.Memory) {}

  get bytes(): Uint8Array {
    // Memory that grows leaves the old views empty.
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.memory.buffer as ArrayBuffer);
      this.#view = new DataView(this.#bytes.buffer);
    }
    return this.#bytes;
  }

  get view(): DataView {
    void this.bytes;
    return this.#view;
  }

  has(address: number, size: number): boolean {
    return address + size <= this.bytes.length;
  }

  word(address: number): number {
    return this.has(address, 4) ? this.#view.getUint32(address, true) : 0;
  }

  text(address: number, length: number): string {
    const { bytes } = this;
    // Most are a peg's name or the like, and the decoder takes long to start.
    if (length === 1 && (bytes[address] ?? 0) < 128)
      return String.fromCharCode(bytes[address] ?? 0);
    return decoder.decode(bytes.subarray(address, address + length));
  }

  /** A string that ends in a zero. */
  cString(address: number): string {
    return this.text(address, Math.max(this.bytes.indexOf(0, address) - address, 0));
  }

  unset({ from, to }: Range): void {
    this.bytes.fill(UNSET_BYTE, from, to);
  }

  isUnset(address: number, size: number): boolean {
    const { bytes } = this;
    for (let at = address; at < address + size; at++) if (bytes[at] !== UNSET_BYTE) return false;
    return true;
  }
}
