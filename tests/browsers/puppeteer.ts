import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import type { Browser, Tab } from './browser';

/** Firefox or Chromium. */
export async function launchByPuppeteer(options: LaunchOptions): Promise<Browser> {
  const browser = await puppeteer.launch(options);
  let front: unknown;

  async function newTab(): Promise<Tab> {
    const page = (front = await browser.newPage());
    /** A tab in the background draws no frames. */
    async function shown() {
      if (front !== page) await page.bringToFront();
      return (front = page);
    }
    return {
      async open(url) {
        await (await shown()).goto('about:blank');
        await page.goto(url);
      },
      resize: (size) => page.setViewport(size),
      evaluate: async <Value>(expression: string) => (await shown()).evaluate(expression) as Value,
      click: async (x, y) => (await shown()).mouse.click(x, y),
      async scrollDown(x, y) {
        await (await shown()).mouse.move(x, y);
        await page.mouse.wheel({ deltaY: 5000 });
      },
      press: async (key) => (await shown()).keyboard.press(key),
      screenshot: async () => (await shown()).screenshot(),
      close: () => page.close(),
    };
  }
  return { newTab, close: () => browser.close() };
}
