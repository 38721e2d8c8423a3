import type { Attachment } from 'svelte/attachments';
import type { Size } from '../../drawing/marks';
import { itemAt } from '../../trace/lists';
import { rem } from './need';

/** The root font size at which one unit of a drawing is one pixel. */
export const UNITS_IN_REM = 14;

/** Measures an element in drawing units, which grow with the page's type. */
export class Room {
  #measured = $state.raw({ width: 0, height: 0, unit: 1 });

  readonly size: Size = $derived(this.#measured);
  /** Pixels to a unit. */
  readonly unit: number = $derived(this.#measured.unit);

  readonly attachment: Attachment<HTMLElement> = (element) => {
    const observer = new ResizeObserver((entries) => {
      const unit = rem() / UNITS_IN_REM;
      const { width, height } = itemAt(entries, 0).contentRect;
      this.#measured = { width: width / unit, height: height / unit, unit };
    });
    observer.observe(element);
    return () => observer.disconnect();
  };
}
