import { partsSettled } from './parts';

/** Time for the first screen to be drawn, and to ask for its parts. */
const HEAD_START_MS = 500;

async function register(): Promise<void> {
  await partsSettled();
  try {
    const registration = await navigator.serviceWorker.register('./service-worker.js');
    // This script's address tells which version the page is.
    registration.active?.postMessage(import.meta.url);
    await registration.update();
  } catch {
    // Plain HTTP, barred storage or a lost connection: the site then needs the network, as any does.
  }
}

/** Has the browser keep the whole site, once the first screen is there. */
export function keepForOffline(): void {
  setTimeout(register, HEAD_START_MS);
  addEventListener('online', register);
}
