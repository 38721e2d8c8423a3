<script lang="ts">
  import type { AppState } from '../state/app.svelte';
  import { settings } from '../state/settings.svelte';
  import { openFile } from './open-file';

  const { app }: { app: AppState } = $props();
  let hovering = $state(false);

  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovering = true;
  }

  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    hovering = false;
    if (!file) return;
    event.preventDefault();
    void openFile(app, file);
  }
</script>

<svelte:window {ondragover} {ondrop} />

{#if hovering}
  <div role="presentation" ondragleave={() => (hovering = false)}>
    {settings.words.exporting.dropHere}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 400;
    inset: 0;
    display: grid;
    place-content: center;
    outline: 3px dashed var(--accent);
    outline-offset: -1rem;
    background: color-mix(in srgb, var(--surface) 88%, transparent);
    font-size: 1.6rem;
  }
</style>
