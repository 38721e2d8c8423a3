import { MAX_MEMORY_BYTES } from '../../trace/limits';
import { STACK_BYTES } from './quick-js';

const PAGE_BYTES = 2 ** 16;
/** What the QuickJS build asks for at its start. */
const INITIAL_BYTES = 16 * 2 ** 20;

/** Memory that stops at the limit and says so, even if the program catches the error. */
export class CappedMemory extends WebAssembly.Memory {
  /** The last attempt to grow failed. Emscripten asks for less before it gives up. */
  isFull = false;

  constructor() {
    super({
      initial: INITIAL_BYTES / PAGE_BYTES,
      maximum: (MAX_MEMORY_BYTES + STACK_BYTES) / PAGE_BYTES,
    });
  }

  override grow(pages: number): number {
    this.isFull = true;
    const before = super.grow(pages);
    this.isFull = false;
    return before;
  }
}
