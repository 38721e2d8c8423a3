import type { Page } from '@playwright/test';

/**
 * Presses the step key 30 times a second, as a held key or the fastest play does. A step's time is
 * that of handling the key plus all of the next frame up to its paint, without the wait between.
 */
export function timeSteps(page: Page, count: number): Promise<number[]> {
  return page.evaluate(async (count) => {
    const times: number[] = [];
    const channel = new MessageChannel();
    while (times.length < count) {
      await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle)));
      // Asked for before the press, so that it runs before any callback that the step asks for.
      const frame = new Promise<number>((begun) =>
        requestAnimationFrame(() => begun(performance.now())),
      );
      const pressed = performance.now();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
      // Svelte updates the views in a microtask, which was queued before this one.
      await Promise.resolve();
      const handling = performance.now() - pressed;
      const frameStart = await frame;
      await new Promise((painted) => {
        channel.port1.onmessage = painted;
        channel.port2.postMessage(0);
      });
      times.push(handling + performance.now() - frameStart);
    }
    return times;
  }, count);
}
