<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from './Button.svelte';
  import NoticeBar from './NoticeBar.svelte';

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
  let dialog: HTMLDialogElement;

  onMount(() => {
    notice.clear();
    dialog.showModal();
  });

  function closeIfOutside(event: MouseEvent): void {
    if (event.target === dialog) dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  class={place}
  style:width="{width}rem"
  aria-label={title}
  {onclose}
  onmousedown={closeIfOutside}
>
  <div class="content">
    <header>
      <h2>{title}</h2>
      <Button
        label={settings.words.controls.close}
        icon={X}
        text="never"
        onclick={() => dialog.close()}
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
