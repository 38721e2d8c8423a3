import { UNSET, type Encoded } from '../../../trace/encoded';
import { MAX_INLINE_STRING } from '../../../trace/limits';
import type { TextType } from '../ir/type';
import type { Heap } from './heap';
import { UNSET_WORD } from './memory';
import type { Watcher } from './watchers';

/** The last byte of a `string` holds the length of a short one, or else this bit. */
const [LAST_BYTE, IS_LONG] = [11, 0x80];

/** Strings are values in a trace, so a change to one is a write to whatever holds it. */
export class Strings {
  readonly #sent = new Map<string, readonly [id: number]>();
  #latest = '';
  /** By the address of its characters, each long string that has been read. */
  readonly #buffers = new Map<number, Watcher & { holder: number }>();

  constructor(private readonly heap: Heap) {}

  /** One of a single character has an id, which tells it from a `char`. */
  encode(text: string): Encoded {
    if (text.length !== 1 && text.length <= MAX_INLINE_STRING) return text;
    let reference = this.#sent.get(text);
    if (!reference) {
      const base = this.#latest && text.startsWith(this.#latest) ? this.#latest : '';
      this.#sent.set(text, (reference = [this.heap.nextId()]));
      this.heap.note([
        'string',
        reference[0],
        this.#sent.get(base)?.[0] ?? null,
        text.slice(base.length),
      ]);
      if (text.length > 1) this.#latest = text;
    }
    return reference;
  }

  /** Where a string's characters are, and how many. */
  charactersOf(type: TextType, address: number): [start: number, length: number] | undefined {
    const { memory, blocks } = this.heap;
    const last = memory.bytes[address + LAST_BYTE] ?? 0;
    if (!type.isView && last < IS_LONG) return [address, Math.min(last, LAST_BYTE)];
    const [start, length] = [memory.word(address), memory.word(address + 4)];
    const isSound = type.isView ? memory.has(start, length) : blocks.holds(start, start + length);
    return isSound && start !== UNSET_WORD ? [start, length] : undefined;
  }

  at(type: TextType, address: number): Encoded {
    const [start, length = 0] = this.charactersOf(type, address) ?? [];
    if (start === undefined) return UNSET;
    if (start !== address && !type.isView) this.#follow(start, address);
    return this.encode(this.heap.memory.text(start, length));
  }

  #follow(start: number, holder: number): void {
    const { watchers, blocks } = this.heap;
    const known = this.#buffers.get(start);
    if (known) return void (known.holder = holder);
    const watcher = {
      from: start,
      to: blocks.at(start)?.to ?? start,
      holder,
      stir: () => watchers.touched(watcher.holder, watcher.holder + 1),
      release: () => {
        watchers.remove(watcher);
        this.#buffers.delete(start);
      },
    };
    this.#buffers.set(start, watcher);
    watchers.add(watcher);
  }
}
