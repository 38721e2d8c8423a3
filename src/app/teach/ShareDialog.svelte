<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { writeLink, type Link } from '../../hanoi/link';
  import type { PopupProps } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import Popup from '../ui/Popup.svelte';

  const LOCAL_HOST = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

  const { app, onclose }: PopupProps = $props();
  const words = $derived(settings.words.teaching.share);
  const isLocal = location.protocol === 'file:' || LOCAL_HOST.test(location.hostname);
  const link = $derived(app.sharedLink);
  const addressOf = (link: Link): string => location.href.replace(/#.*/, '') + writeLink(link);
  const source = $derived(addressOf({ ...link, embed: '1' }).replaceAll('&', '&amp;'));
  const fields = $derived([
    { label: words.link, copy: words.copyLink, text: addressOf(link) },
    {
      label: words.snippet,
      copy: words.copySnippet,
      text: `<iframe src="${source}" title="Impera" width="100%" height="620" style="border: 0"></iframe>`,
    },
  ]);
</script>

<Popup title={words.title} place="top" width={34} {onclose}>
  {#if isLocal || !app.isLinkable}
    <div class="warning">
      <p>
        {!app.isLinkable
          ? words.notInLink
          : app.edition.exportDialog
            ? words.onlyHere
            : words.sendFile}
      </p>
      {#if app.edition.exportDialog}
        <Button
          label={words.getPlayer}
          icon={Download}
          look="outlined"
          onclick={() => (app.popup = 'export-player')}
        />
      {/if}
    </div>
  {/if}
  {#each app.isLinkable ? fields : [] as { label, copy, text } (label)}
    <div class="field-line">
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          readonly
          value={text}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <Button
        label={copy}
        icon={Copy}
        text="never"
        look="outlined"
        onclick={() => copyText(text)}
      />
    </div>
  {/each}
</Popup>

<style>
  .warning {
    display: grid;
    justify-items: start;
    gap: 0.5rem;
    padding: 0.6rem 0.8rem;
    border-radius: 0.4rem;
    background: var(--highlight);
  }
</style>
