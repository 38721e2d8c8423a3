import { getContext, setContext } from 'svelte';

const KEY = Symbol('height that a view needs');

/** In pixels. */
export function rem(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** Lets the view inside tell how high, in rems, it would have to be for nothing to scroll. */
export function listenForNeed(listener: (height: number) => void): void {
  setContext(KEY, listener);
}

/** Gives the function by which a view tells that, from the part of it that scrolls. */
export function needTeller(): (scroller: HTMLElement, contentHeight: number) => void {
  const listener = getContext<((height: number) => void) | undefined>(KEY);
  return (scroller, contentHeight) => {
    const panel = scroller.closest('section');
    if (!panel) return;
    // Heights in whole pixels would differ by one from place to place, and the view would tremble.
    const around = panel.getBoundingClientRect().height - scroller.getBoundingClientRect().height;
    listener?.(Math.ceil(around + contentHeight + 1) / rem());
  };
}
