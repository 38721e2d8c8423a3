<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { onDestroy } from 'svelte';
  import type { Plan } from '../../formats/format';
  import { AUTHORING } from '../../wording/authoring';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import { save } from '../ui/save';
  import { Writer } from './download.svelte';
  import ExportOptions from './ExportOptions.svelte';
  import FormatPicker from './FormatPicker.svelte';
  import { isText, type Offered, type Outcome } from './outcome';
  import { pngOf } from './png';
  import Preview from './Preview.svelte';
  import type { ExportRequest } from './request.svelte';

  /** More than this would hang whatever it is pasted into. */
  const MAX_COPIED_BYTES = 5e6;
  const UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte'];

  /** While Predict is `asking`, a preview would give its answers away. */
  const { request, asking }: { request: ExportRequest; asking: boolean } = $props();
  const words = $derived(settings.words.exporting);
  const lessonPurposes: Partial<Record<Offered, string>> = $derived(
    AUTHORING[settings.words.language].exporting.purposes,
  );
  const writer = new Writer();
  const isWriting = $derived(writer.progress !== undefined);
  const { outcome, refusal } = $derived(request.answer);
  const plan = $derived(outcome?.plan);

  $effect(() => {
    if (!request.needsPlayer) return;
    import('../../../dist/player/player.html?raw').then(
      (module) => (request.player = module.default),
      notice.notFetched,
    );
  });
  onDestroy(() => writer.cancel());

  function sizeOf({ bytes, exact }: Plan): string {
    const power = Math.floor(Math.log10(Math.max(bytes, 1)) / 3);
    const style = {
      style: 'unit',
      unit: UNITS[power],
      unitDisplay: power === 0 ? 'long' : 'short',
      maximumSignificantDigits: exact ? 3 : 2,
    } as const;
    return words.size(
      (bytes / 1000 ** power).toLocaleString(settings.words.language, style),
      exact,
    );
  }

  function extentOf({ plan, film }: Outcome): string {
    const counts = AUTHORING[settings.words.language].exporting;
    if (film) return counts.frames(film.frames, film.seconds);
    const pages = plan.pages === undefined ? [] : [counts.pages(plan.pages)];
    return [...pages, ...(isText(request.format) ? [sizeOf(plan)] : [])].join(' · ');
  }

  const textOf = (plan: Plan): string => [...plan.chunks()].join('');

  /** A double click is one wish, and so is a click while the file is being written. */
  async function download(
    { detail: clicks }: MouseEvent,
    make: () => Promise<Blob | undefined>,
    extension?: string,
  ): Promise<void> {
    if (clicks > 1 || isWriting) return;
    const name = request.fileName(extension);
    try {
      const blob = await make();
      if (blob) save(blob, name);
    } catch {
      notice.warn((words) => words.exporting.failed);
    }
  }
</script>

<div class="columns">
  <FormatPicker {request} />
  <div class="result">
    <p>
      {(request.covered === 'lesson' && lessonPurposes[request.format]) ||
        words.formats[request.format][1]}
    </p>
    <ExportOptions {request} />
    {#if plan?.abridged}
      <p>{words.abridged}</p>
    {/if}
    <div class="preview">
      {#if plan && asking && !request.needsPlayer}
        <p>{words.previewHidden}</p>
      {:else if outcome}
        <Preview format={outcome.shownAs} plan={outcome.plan} />
      {:else if refusal}
        <p class="error" role="alert">{refusal}</p>
      {/if}
    </div>
    <div class="row">
      <div class="status">
        {#if isWriting}
          <progress aria-label={words.progress} value={writer.progress}></progress>
          <Button label={words.cancel} look="outlined" onclick={() => writer.cancel()} />
        {:else if outcome}
          <p>{extentOf(outcome)}</p>
        {/if}
      </div>
      {#if plan && outcome}
        {#if isText(request.format)}<Button
            label={words.copy}
            icon={Copy}
            look="outlined"
            disabled={plan.bytes > MAX_COPIED_BYTES}
            onclick={() => copyText(textOf(plan))}
          />{/if}
        {#if request.format === 'svg'}
          <Button
            label={words.png}
            look="outlined"
            idle={isWriting}
            onclick={(click) => download(click, () => pngOf(textOf(plan)), 'png')}
          />
        {/if}
        <Button
          label={words.download}
          icon={Download}
          look="primary"
          idle={isWriting}
          onclick={(click) => download(click, () => writer.write(outcome.write()))}
        />
      {/if}
    </div>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 14rem minmax(0, 1fr);
    gap: 1rem;
  }
  .result {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: min(32rem, 100dvh - 6rem);
  }
  .preview {
    position: relative;
    flex: 1;
    min-height: 11rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
  }
  .preview > p {
    padding: 1rem;
    font-size: 1rem;
  }
  .row {
    justify-content: flex-end;
  }
  /* Its size does not depend on what it holds, so Download stays under the pointer. */
  .status {
    display: flex;
    flex: 1 0 10rem;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
    height: var(--target);
  }
  .status p {
    color: var(--muted);
    white-space: nowrap;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }
  /* On a line of its own, it leaves the buttons together. */
  @media (max-width: 480px) {
    .status {
      flex-basis: 100%;
    }
  }
  @media (max-width: 760px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    .result {
      min-height: 0;
    }
    /* Download stays in sight where the form is longer than the screen. */
    .row {
      position: sticky;
      bottom: 0;
      padding-block: 0.3rem;
      background: var(--surface);
    }
  }
</style>
