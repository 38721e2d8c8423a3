import { isShown } from './cell';
import { fieldSlots, proxyTargets } from './contents';
import type { Heap } from './heap';
import type { Watch } from './watch';

const { is } = Object;
const { stringify } = JSON;

/** Follows the data that is kept on global functions and classes, under names like `fib.calls`. */
export class Statics {
  private shown = new Map<string, unknown>();

  constructor(
    private readonly heap: Heap,
    private readonly globals: Watch,
  ) {}

  /** What changed since the last time, as JSON with a comma before each name. */
  changes(): string {
    const old = this.shown;
    this.shown = this.read();
    let json = '';
    for (const name of old.keys()) if (!this.shown.has(name)) json += `,${stringify(name)}:[]`;
    for (const [name, value] of this.shown) {
      if (old.has(name) && is(old.get(name), value)) continue;
      json += `,${stringify(name)}:${this.heap.json(value)}`;
    }
    return json;
  }

  values(): unknown[] {
    return [...this.shown.values()];
  }

  private read(): Map<string, unknown> {
    const data = new Map<string, unknown>();
    const { known, values } = this.globals;
    values.forEach((holder, place) => {
      if (typeof holder !== 'function' || proxyTargets.of(holder)) return;
      const slots = fieldSlots(holder);
      for (let index = 0; index < slots.length; index += 2) {
        const value = slots[index + 1];
        if (isShown(value, 'plain', false))
          data.set(`${known.names[place]}.${slots[index]}`, value);
      }
    });
    return data;
  }
}
