import { spawn } from 'node:child_process';
import { tell } from './messages';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** Opens the usual browser, or the one that `BROWSER` names; `none` there opens nothing. */
export function openBrowser(url: string): void {
  const opener = process.env.BROWSER || (OPENERS[process.platform] ?? 'xdg-open');
  if (opener === 'none') return;
  // Detached, so that Ctrl-C stops the server and not the browser.
  spawn(opener, [url], { detached: true, stdio: 'ignore' })
    .on('error', () => tell('No browser could be opened. Open the address yourself.'))
    .unref();
}
