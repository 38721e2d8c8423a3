import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { writeLink } from '../../hanoi/link';
import type { AppState } from './app.svelte';
import { loadStored, store } from './storage';

/** Safari throws, and Chromium drops calls, when the address is written much more often. */
const WRITE_INTERVAL_MS = 500;
const STORAGE_KEY = 'impera.unwritten';

/** The hash to start from. A reload may have come before the last steps reached the address. */
function startingHash(): string {
  const { meant } = loadStored('sessionStorage', STORAGE_KEY);
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const reloaded = navigation?.type === 'reload';
  return reloaded && typeof meant === 'string' ? meant : location.hash;
}

/** Keeps the address and the app in step, for as long as the calling component lives. */
export function followAddress(app: AppState): void {
  const hash = $derived(writeLink(app.link));
  const start = startingHash();
  app.follow(start);
  // A link stays as it was typed, even a damaged one, until the user moves on from it.
  let written = start === location.hash ? untrack(() => hash) : undefined;
  let writtenMode = app.mode;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    clearTimeout(pause);
    pause = undefined;
    if (hash === written) return;
    written = hash;
    // Back returns to the mode before, not to each step before.
    const method = app.mode === writtenMode ? 'replaceState' : 'pushState';
    writtenMode = app.mode;
    // The player also runs as a preview, in a frame that has no address.
    if (location.protocol !== 'about:') history[method](null, '', hash);
    pause = setTimeout(write, WRITE_INTERVAL_MS);
  }

  $effect(() => {
    if (hash === written) return;
    if (pause === undefined || app.mode !== writtenMode) return write();
    // Writing costs the browser more than a step does, so a run of quick steps is written once, after it.
    clearTimeout(pause);
    pause = setTimeout(write, WRITE_INTERVAL_MS);
  });
  $effect(() =>
    on(window, 'hashchange', (event) => {
      // The event's address, since a write that was waiting may have replaced it already.
      app.follow(event.newURL.replace(/^[^#]*/, ''));
      writtenMode = app.mode;
      written = event.newURL === location.href ? hash : undefined;
    }),
  );
  $effect(() =>
    on(window, 'pagehide', () => {
      const meant = hash === written ? location.hash : hash;
      store('sessionStorage', STORAGE_KEY, { meant });
    }),
  );
}
