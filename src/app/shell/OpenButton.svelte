<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { AppState } from '../state/app.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { openFile } from './open-file';

  const { app }: { app: AppState } = $props();
  let picker: HTMLInputElement;

  async function onchange(): Promise<void> {
    const file = picker.files?.[0];
    if (file) await openFile(app, file);
    // Or picking the same file again would go unnoticed.
    picker.value = '';
  }
</script>

<Button
  label={settings.words.exporting.open}
  icon={FolderOpen}
  text="never"
  onclick={() => picker.click()}
/>
<input bind:this={picker} type="file" hidden {onchange} />
