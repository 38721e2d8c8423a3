import puppeteer, { type KeyInput } from 'puppeteer-core';
import { findProgram } from '../support/programs';
import type { Browser } from './browser';

export const FIREFOX = findProgram('firefox-esr') ?? findProgram('firefox');

export async function launchFirefox(): Promise<Browser> {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: FIREFOX });
  const page = await browser.newPage();
  return {
    async open(url) {
      await page.goto('about:blank');
      await page.goto(url);
    },
    resize: (size) => page.setViewport(size),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key as KeyInput),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
