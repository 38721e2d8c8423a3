import type { Page } from '@playwright/test';

/**
 * Presses the step key, and times each press until the browser has styled, laid out and painted
 * every view. The press is made at the start of a frame, so no waiting for the screen is counted.
 */
export function timeSteps(page: Page, count: number): Promise<number[]> {
  return page.evaluate(async (count) => {
    const times: number[] = [];
    const channel = new MessageChannel();
    while (times.length < count) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
      await new Promise((painted) => {
        channel.port1.onmessage = painted;
        channel.port2.postMessage(0);
      });
      times.push(performance.now() - start);
    }
    return times;
  }, count);
}
