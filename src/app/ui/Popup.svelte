<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from './Button.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import { gatherFields } from './pending-fields';

  interface Props {
    title: string;
    /** In a corner it leaves the views in sight; in the centre it dims them. */
    place: 'top' | 'bottom' | 'centre';
    /** In rems. */
    width?: number;
    onclose: () => void;
    children: Snippet;
  }

  const { title, place, width = 27, onclose, children }: Props = $props();
  const fields = gatherFields();
  let dialog: HTMLDialogElement;
  let isClosed = false;

  onMount(() => {
    notice.clear();
    dialog.showModal();
  });

  /** It stays open once for a field whose text is refused, so that this can be mended. */
  function leave(event: Event): void {
    event.preventDefault();
    if ([...fields].some((field) => field.settle() && field.hold())) return;
    dialog.close();
    // The browser's own word of it comes a frame later, by when the next key may have been pressed.
    closed();
  }

  /** A field that lost the focus would show its refusal, and move Close from under the press. */
  const keepFocus = (event: Event): void => event.preventDefault();

  function closed(): void {
    if (isClosed) return;
    isClosed = true;
    const [refused] = [...fields].flatMap((field) => field.settle() ?? []);
    onclose();
    if (refused) notice.warn((words) => words.controls.notChanged(refused.label, refused.cause));
  }
</script>

<dialog
  bind:this={dialog}
  class={place}
  style:width="{width}rem"
  aria-label={title}
  onclose={closed}
  oncancel={(event) => event.target === dialog && leave(event)}
  onmousedown={(event) => event.target === dialog && leave(event)}
>
  <div class="content">
    <header>
      <h2>{title}</h2>
      <Button
        label={settings.words.controls.close}
        icon={X}
        text="never"
        onclick={leave}
        onmousedown={keepFocus}
      />
    </header>
    <NoticeBar />
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: transparent;
  }
  .centre::backdrop {
    background: #0e111870;
  }
  .top {
    max-height: calc(100dvh - 3.7rem);
    margin: 3.2rem 0.5rem auto auto;
  }
  .bottom {
    max-height: calc(100dvh - 4rem);
    margin: auto 0.5rem 3.5rem auto;
  }
  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.65rem;
    padding: 0.5rem 1rem 1rem;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -0.5rem;
  }
  h2 {
    font-size: 1.1rem;
  }
</style>
