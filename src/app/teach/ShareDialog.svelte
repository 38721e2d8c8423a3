<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import { lessonName } from '../../formats/names';
  import { writeLink, type Link } from '../../subjects/link';
  import type { PopupProps } from '../state/edition';
  import { MAX_PACKED_LENGTH, pack } from '../state/packing';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import Popup from '../ui/Popup.svelte';

  type Hindrance = 'notInLink' | 'tooLong' | 'lesson';
  type Field = Record<'label' | 'copy' | 'text', string>;

  const LOCAL_HOST = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

  const { app, onclose }: PopupProps = $props();
  const words = $derived(settings.words.teaching.share);
  const lesson = untrack(() =>
    app.mode === 'lesson' ? app.lesson.player?.shownKept?.lesson : undefined,
  );
  const isLocal = location.protocol === 'file:' || LOCAL_HOST.test(location.hostname);
  const addressOf = (link: Link): string => location.href.replace(/#.*/, '') + writeLink(link);

  /** The link to what is on the screen, or why there is none. */
  async function share(): Promise<Link | Hindrance> {
    if (lesson) return 'lesson';
    const { mode, code, sharedLink, edition } = app;
    if (mode !== 'code' || code.isCarried) return sharedLink;
    if (!code.program || !edition.yourCode) return 'notInLink';
    const program = await pack(code.program);
    const call = code.program.call || undefined;
    const length = program.length + (call?.length ?? 0);
    return length > MAX_PACKED_LENGTH ? 'tooLong' : { ...sharedLink, call, program };
  }

  function snippetFor(address: string): Field {
    const text = `<iframe src="${address.replaceAll('&', '&amp;')}" title="Impera" width="100%" height="620" allow="clipboard-write; fullscreen" style="border: 0"></iframe>`;
    return { label: words.snippet, copy: words.copySnippet, text };
  }

  /** A lesson's player is its own embed, once it lies beside the course page. */
  function fieldsFor(link: Link | Hindrance): Field[] {
    if (lesson) return [snippetFor(`${lessonName(lesson)}.html#embed`)];
    if (typeof link === 'string') return [];
    return [
      { label: words.link, copy: words.copyLink, text: addressOf(link) },
      snippetFor(addressOf({ ...link, embed: '1' })),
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
    {#each fieldsFor(link) as { label, copy, text } (label)}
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
