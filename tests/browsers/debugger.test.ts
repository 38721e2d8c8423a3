import { expect, test } from 'vitest';
import { closedFormTowers } from '../support/oracles';
import { region } from './app';
import { inBrowsers } from './each-browser';
import { Host } from './host';

const STACK = region('Call stack');
const PEGS = `${region('Towers')} [role=img][aria-label^=Peg]`;

inBrowsers(['Firefox', 'WebKit'], (open) => {
  test('a run is walked by pointer and by keys, with its views in step', async () => {
    const app = await open((await Host.start('')).url('#n=3&by=move'));
    const pegs = () =>
      app.inPage((pegs) => [...document.querySelectorAll(pegs)].map((peg) => peg.ariaLabel), PEGS);
    for (let move = 1; move <= 7; move++) {
      await app.tab.press('PageDown');
      const towers = closedFormTowers(3, BigInt(move));
      await expect
        .poll(pegs)
        .toEqual(towers.map((tower, peg) => `Peg ${'ABC'[peg]}: ${tower.join(', ') || 'empty'}`));
      // The list learns its height, and so how many rows to show, when the browser first draws it.
      await expect.poll(() => app.texts(`${region('Output')} [role=option]`)).toHaveLength(move);
      // Move m is made by the call for disk 1 + the number of zeros that end m in binary.
      const disk = 1 + Math.log2(move & -move);
      expect(await app.texts(`${STACK} [role=listitem]`)).toHaveLength(4 - disk);
      await app.expectText(`hanoi(${disk}, `, `${region('Recursion tree')} [aria-selected=true]`);
      await app.expectText('move(', `${region('Code')} .cm-line[aria-current]`);
    }
    await app.click('Go to the start');
    await app.click('Step into');
    await app.expectText('step 2 of 34', '[aria-label=Stepping]');
  });

  test('a tall stack scrolls to its first frame, and a step brings the running one back', async () => {
    const app = await open((await Host.start('')).url('#n=40&move=1'));
    const isInSight = (call: string) =>
      app.inPage(
        (stack, call) => {
          const frames = [...document.querySelectorAll(`${stack} [role=listitem]`)];
          const frame = frames.find(({ textContent }) => textContent.includes(call));
          const { x, y, width, height } = frame?.getBoundingClientRect() ?? new DOMRect();
          return frame?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        },
        STACK,
        call,
      );
    await expect.poll(() => isInSight('hanoi(1,')).toBe(true);
    // A stack that misjudges its height draws its frames as bare lines, as if they were out of sight.
    await expect.poll(() => isInSight('base case')).toBe(true);
    expect(await isInSight('hanoi(40,')).toBeFalsy();
    // One turn of the wheel goes a page at most.
    await expect.poll(() => app.scrollDown(STACK).then(() => isInSight('hanoi(40,'))).toBe(true);
    await app.click('Step into');
    await expect.poll(() => isInSight('hanoi(1,')).toBe(true);
  });

  test('a peg’s role stands on the line of its name', async () => {
    const app = await open((await Host.start('')).url('#n=3&step=5'));
    await app.expectText(/from[^]*aux[^]*to|from[^]*to[^]*aux/, PEGS);
    const rises = await app.inPage(
      (pegs) =>
        [...document.querySelectorAll(pegs)].map((peg) => {
          const texts = [...peg.querySelectorAll('text')];
          const name = texts[0].getExtentOfChar(0);
          const role = texts.at(-1).getExtentOfChar(texts.at(-1).getNumberOfChars() - 1);
          return Math.abs(name.y + name.height / 2 - role.y - role.height / 2);
        }),
      PEGS,
    );
    expect(rises).toHaveLength(3);
    expect(Math.max(...rises)).toBeLessThan(1.5);
  });
});
