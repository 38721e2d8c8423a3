import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

/** The page, in the words that a user or a screen reader has for it. */
export class App {
  constructor(readonly page: Page) {}

  async open(hash = '') {
    await this.page.goto(`./#${hash}`);
    await expect(this.page.getByRole('heading', { name: 'Impera' })).toBeVisible();
  }

  region = (name: string) => this.page.getByRole('region', { name, exact: true });
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  field = (name: string) => this.page.getByLabel(name, { exact: true });
  frames = () => this.region('Call stack').getByRole('listitem');
  nodes = () => this.region('Recursion tree').getByRole('treeitem');
  lines = () => this.region('Output').getByRole('option');
  currentLine = () => this.region('Code').locator('.cm-line[aria-current]');
  narration = () => this.page.getByRole('status').first();
  programs = () => this.page.getByRole('dialog', { name: 'My programs' }).locator('li .open');
  alert = () => this.page.getByRole('alert');

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(label: string, text: string) {
    await this.field(label).fill(text);
    await this.press('Enter');
  }

  /** Downloads a format through the dialog, and gives the file's path. */
  async export(format: string, choose?: () => Promise<unknown>, button = 'Download') {
    await this.button('Export').click();
    await this.page.getByRole('radio', { name: format, exact: true }).check();
    await choose?.();
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(button).click(),
    ]);
    const path = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    await this.button('Close').click();
    return path;
  }

  async drop(name: string, content: string | Buffer) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(content)]] as const,
    );
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  /** Puts text in the editor as a paste would. */
  async paste(text: string, editor = 'Your program') {
    await this.page.getByRole('textbox', { name: editor }).fill(text);
  }

  /** Runs a program from the editor, and waits for its trace. */
  async run(code: string) {
    if (await this.button('Edit').isVisible()) await this.button('Edit').click();
    await this.paste(code);
    await this.button('Run').click();
    await expect(this.button('Edit')).toBeVisible({ timeout: 90_000 });
  }

  async expectStep(step: number | string) {
    await expect(this.page.getByRole('group', { name: 'Stepping' })).toContainText(
      `step ${step} of`,
    );
  }

  async expectTowers(towers: number[][], names = ['A', 'B', 'C']) {
    const labels = () =>
      this.region('Towers')
        .getByRole('img', { name: /^Peg / })
        .evaluateAll((pegs) => pegs.map((peg) => peg.getAttribute('aria-label')));
    await expect
      .poll(labels)
      .toEqual(towers.map((tower, peg) => `Peg ${names[peg]}: ${tower.join(', ') || 'empty'}`));
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page })
      .options({ rules: { 'target-size': { enabled: true } } })
      .analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
  }
}

/** Every test fails on an error in the console, or a request to another host. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(baseURL)) faults.push(`Requested ${url}`);
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
