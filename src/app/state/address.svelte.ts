import { untrack } from 'svelte';
import { on } from 'svelte/events';
import * as v from 'valibot';
import { readLink, writeLink } from '../../subjects/link';
import { problemOf } from '../../trace/refusal';
import { AppState, memorySchema } from './app.svelte';
import type { Edition } from './edition';
import { MODES, type ModeName } from './mode';
import { freshId, loadStored, store } from './storage';

/*
 * An address goes stale: the user comes back to its mode later, and goes on from there. So an entry
 * of the history names a visit, which lasts until another link is followed into that mode, and the
 * page remembers where each visit has got to. A reload and Back both go there.
 */

/** Safari throws, and Chromium drops calls, when the address is written much more often. */
const WRITE_INTERVAL_MS = 500;
/** Browsers keep no more entries than this. */
const MAX_VISITS = 100;

/** `page` tells apart the embeds of one course page, which share their storage. */
const entrySchema = v.object({ page: v.string(), visit: v.optional(v.string()) });
const pageSchema = v.object({
  version: v.literal(1),
  /** The latest hash of each visit, the oldest first. */
  visits: v.array(v.tuple([v.string(), v.string()])),
  /** The visit that each mode is on. */
  current: v.record(v.string(), v.string()),
  app: memorySchema,
});

function entryNow(): v.InferOutput<typeof entrySchema> | undefined {
  const { state } = history;
  return v.is(entrySchema, state) ? state : undefined;
}

/** Makes the app as the address and the tab's memory have it, and keeps the three in step. */
export async function openApp(edition: Edition): Promise<AppState> {
  const page = entryNow()?.page ?? freshId();
  const key = `impera.page.${page}`;
  const remembered = loadStored('sessionStorage', key, pageSchema);
  const app = new AppState(edition, remembered?.app);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  const visits = new Map(remembered?.visits);
  const current = remembered?.current ?? {};
  const visitOf = (mode: ModeName): string => (current[mode] ??= freshId());
  const hash = $derived(writeLink(app.linkOf(app.mode)));
  let written = { hash: '', mode: app.mode };
  let pause: ReturnType<typeof setTimeout> | undefined;
  /** Following a link takes time, in which Back may be pressed again, so each waits its turn. */
  const arrivals = { waiting: 0, latest: Promise.resolve() };

  function remember(): void {
    for (const mode of MODES) {
      visits.delete(visitOf(mode));
      visits.set(visitOf(mode), writeLink(app.linkOf(mode)));
    }
    const latest = [...visits].slice(-MAX_VISITS);
    store('sessionStorage', key, { version: 1, visits: latest, current, app: app.memory });
  }

  function mark(method: 'pushState' | 'replaceState', visit?: string, address?: string): void {
    // The player also runs as a preview, in a frame that has no address.
    if (location.protocol !== 'about:') history[method]({ page, visit }, '', address);
    written = { hash, mode: app.mode };
  }

  function write(): void {
    clearTimeout(pause);
    pause = undefined;
    if (arrivals.waiting > 0) return;
    remember();
    if (hash === written.hash) return;
    // Back returns to the mode before, not to each step before.
    mark(app.mode === written.mode ? 'replaceState' : 'pushState', visitOf(app.mode), hash);
    pause = setTimeout(write, WRITE_INTERVAL_MS);
  }

  async function arrive(visit: string | undefined, typed: string): Promise<void> {
    const latest = visits.get(visit ?? '');
    const before = MODES.map((mode) => writeLink(app[mode].link));
    const followed = await app.follow(latest ?? typed);
    for (const [index, mode] of MODES.entries()) {
      if (writeLink(app[mode].link) !== before[index]) current[mode] = freshId();
    }
    if (followed && visit && latest) current[app.mode] = visit;
    if (--arrivals.waiting > 0) return;
    // A link stays as it was typed, even a damaged one, until the user moves on. A program does not.
    const isOutdated = followed && (latest !== undefined || app.mode === 'code');
    mark('replaceState', followed ? visitOf(app.mode) : undefined, isOutdated ? hash : undefined);
    remember();
  }

  function followAddress(): Promise<void> {
    const [visit, typed] = [entryNow()?.visit, location.hash];
    arrivals.waiting++;
    return (arrivals.latest = arrivals.latest.then(() => arrive(visit, typed)));
  }

  for (const mode of remembered ? MODES : []) {
    try {
      (await app[mode].read(readLink(visits.get(visitOf(mode)) ?? '')))();
    } catch (error) {
      // An offline player may have been exported anew, with another run, since it was opened.
      problemOf(error);
    }
  }
  on(window, 'popstate', () => {
    remember();
    void followAddress();
  });
  await followAddress();
  on(window, 'pagehide', remember);
  $effect.root(() => {
    $effect(() => {
      void [hash, app.memory];
      // Writing costs the browser more than a step does, so a run of quick steps is written once, after it.
      const isDue = hash !== written.hash && (pause === undefined || app.mode !== written.mode);
      if (isDue) return untrack(write);
      clearTimeout(pause);
      pause = setTimeout(write, WRITE_INTERVAL_MS);
    });
  });
  return app;
}
