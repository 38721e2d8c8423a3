import { beforeEach } from 'vitest';
import { AppState } from '../../src/app/state/app.svelte';
import { notice } from '../../src/app/state/notice.svelte';
import { settings } from '../../src/app/state/settings.svelte';

beforeEach(async () => {
  localStorage.clear();
  await settings.fetchWords();
  notice.clear();
});

/** The site's state, after following a link. */
export async function appAt(hash: string) {
  const undrawn = () => Promise.reject(new Error('No view is drawn'));
  const app = new AppState({ yourCode: undrawn, authoring: undrawn });
  if (!(await app.follow(hash))) throw new Error(notice.text);
  return app;
}
