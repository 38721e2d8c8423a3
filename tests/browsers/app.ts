import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Tab } from './browser';

export const region = (name: string) => `section[aria-label="${name}"]`;

/** The page, in the words that a user has for it. */
export class App {
  #isClosed = false;

  constructor(readonly tab: Tab) {}

  /** Runs a function in the page. It can use nothing from around it. */
  inPage<Given extends unknown[], Value>(act: (...given: Given) => Value, ...given: Given) {
    return this.tab.evaluate<Awaited<Value>>(`(${act})(...${JSON.stringify(given)})`);
  }

  async open(url: string) {
    await this.tab.open(url);
    await this.expectText('Impera', 'h1');
  }

  texts(selector: string) {
    return this.inPage(
      (selector) =>
        [...document.querySelectorAll(selector)].map(({ textContent }) =>
          textContent.replace(/\s+/g, ' ').trim(),
        ),
      selector,
    );
  }

  async expectText(text: string | RegExp, selector = 'body') {
    await expect.poll(async () => (await this.texts(selector)).join('\n')).toMatch(text);
  }

  /** Waits until a button or link of that name is under its own middle, and clicks it there. */
  async click(name: string) {
    function middleOf(name: string) {
      for (const control of document.querySelectorAll('button, a')) {
        if ((control.getAttribute('aria-label') ?? control.textContent.trim()) !== name) continue;
        const { x, y, width, height } = control.getBoundingClientRect();
        const middle = [x + width / 2, y + height / 2] as const;
        if (control.contains(document.elementFromPoint(...middle))) return middle;
      }
      return null;
    }
    let middle;
    await expect
      .poll(async () => (middle = await this.inPage(middleOf, name)), { message: name })
      .not.toBeNull();
    await this.tab.click(...middle);
  }

  async scrollDown(selector: string) {
    const { x, y, width, height } = await this.inPage(
      (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
      selector,
    );
    await this.tab.scrollDown(x + width / 2, y + height / 2);
  }

  /** Drops a program's file on the page, which opens it in the editor. */
  async drop(name: string, code: string) {
    await this.inPage(
      (name, code) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([code], name));
        const drop = new Event('drop', { bubbles: true, cancelable: true });
        document.querySelector('main').dispatchEvent(Object.assign(drop, { dataTransfer }));
      },
      name,
      code,
    );
    const lines = code.split('\n').map((line) => line.trim());
    await expect.poll(() => this.texts('[contenteditable=true] .cm-line')).toEqual(lines);
    // Left to itself, the notice could go, and move Run, just as that is clicked.
    await this.inPage(() => document.querySelector<HTMLElement>('[role=alert] + button')?.click());
  }

  async run(name: string, code: string) {
    await this.drop(name, code);
    await this.click('Run');
  }

  /** Waits for a run, and reads what it has printed by its end. */
  async expectPrinted(...lines: string[]) {
    await this.click('Go to the end');
    await expect.poll(() => this.texts(`${region('Output')} [role=option]`)).toEqual(lines);
  }

  async saveScreenshot(name: string) {
    if (this.#isClosed) return;
    mkdirSync('test-results', { recursive: true });
    writeFileSync(`test-results/${name.replace(/\W+/g, '-')}.png`, await this.tab.screenshot());
  }

  async close() {
    if (!this.#isClosed) await this.tab.close();
    this.#isClosed = true;
  }
}
