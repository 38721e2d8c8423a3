<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../../wording';
  import type { PopupProps } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Popup from '../ui/Popup.svelte';
  import ExportForm from './ExportForm.svelte';
  import { ExportRequest } from './request.svelte';

  const { app, onclose }: PopupProps = $props();
  const words = $derived(settings.words.exporting);
  const request = untrack(() => {
    const shown = app.onScreen;
    const request = shown && new ExportRequest(app, shown);
    if (app.session) app.session.playing = false;
    if (request && app.popup === 'export-player') request.format = 'html';
    return request;
  });
</script>

<Popup title={words.title} place="centre" width={request ? 58 : 30} {onclose}>
  {#if request}
    <ExportForm {request} asking={app.session?.veil !== undefined} />
  {:else}
    <p role="alert">
      {app.mode === 'lesson'
        ? explain({ code: 'lesson-empty' }, settings.words)
        : app.code.showsList
          ? words.checkFirst
          : words.runFirst}
    </p>
  {/if}
</Popup>
