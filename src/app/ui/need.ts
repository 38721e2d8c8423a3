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
    listener?.(Math.ceil(panel.offsetHeight - scroller.clientHeight + contentHeight + 1) / rem());
  };
}
