import { notice } from '../state/notice.svelte';

/** Copies, and says whether that worked. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notice.tell((words) => words.controls.copied);
  } catch {
    notice.warn((words) => words.controls.copyFailed);
  }
}
