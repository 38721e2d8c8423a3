<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { writeLink, type Link } from '../../subjects/link';
  import type { PopupProps } from '../state/edition';
  import { MAX_PACKED_LENGTH, pack } from '../state/packing';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import Popup from '../ui/Popup.svelte';

  const LOCAL_HOST = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

  const { app, onclose }: PopupProps = $props();
  const words = $derived(settings.words.teaching.share);
  const isLocal = location.protocol === 'file:' || LOCAL_HOST.test(location.hostname);
  const addressOf = (link: Link): string => location.href.replace(/#.*/, '') + writeLink(link);

  /** The link to what is on the screen, or why there is none. */
  async function share(): Promise<Link | 'notInLink' | 'tooLong'> {
    const { mode, code, sharedLink, edition } = app;
    if (mode !== 'code' || code.isCarried) return sharedLink;
    if (!code.program || !edition.yourCode) return 'notInLink';
    const program = await pack(code.program);
    const call = code.program.call || undefined;
    const length = program.length + (call?.length ?? 0);
    return length > MAX_PACKED_LENGTH ? 'tooLong' : { ...sharedLink, call, program };
  }

  function fieldsFor(link: Link): { label: string; copy: string; text: string }[] {
    const source = addressOf({ ...link, embed: '1' }).replaceAll('&', '&amp;');
    return [
      { label: words.link, copy: words.copyLink, text: addressOf(link) },
      {
        label: words.snippet,
        copy: words.copySnippet,
        text: `<iframe src="${source}" title="Impera" width="100%" height="620" allow="clipboard-write; fullscreen" style="border: 0"></iframe>`,
      },
    ];
  }

  // What is shared is what was on the screen when the dialog opened.
  const sharing = share();
</script>

<Popup title={words.title} place="top" width={34} {onclose}>
  {#await sharing then link}
    {#if isLocal || typeof link === 'string'}
      <div class="warning">
        <p>
          {words[
            typeof link === 'string' ? link : app.edition.exportDialog ? 'onlyHere' : 'sendFile'
          ]}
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
    {#each typeof link === 'string' ? [] : fieldsFor(link) as { label, copy, text } (label)}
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
  {/await}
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
