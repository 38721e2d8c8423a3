<script lang="ts">
  import type { FormatName } from '../../formats';
  import type { Plan } from '../../formats/format';
  import { settings } from '../state/settings.svelte';
  import { svgAddress } from './png';

  /** A screenful of text, or the first few slides. */
  const TEXT_LENGTH = 3000;
  const SLIDES_LENGTH = 30_000;
  /** In pixels: what the formats that are pages are laid out in. */
  const PAGE_WIDTHS: Partial<Record<FormatName, number>> = {
    slides: 1300,
    html: 1300,
    exercise: 800,
  };

  const { format, plan }: { format: FormatName; plan: Plan } = $props();
  const label = $derived(settings.words.exporting.preview);
  const pageWidth = $derived(PAGE_WIDTHS[format]);
  let width = $state(0);

  /** Whole chunks, until there are `length` characters. */
  function opening(length: number): string {
    let text = '';
    for (const chunk of plan.chunks()) if ((text += chunk).length > length) break;
    return text;
  }
</script>

<div bind:clientWidth={width}>
  {#if format === 'svg'}
    <img src={svgAddress(opening(Infinity))} alt={label} />
  {:else if pageWidth}
    <iframe
      title={label}
      sandbox={format === 'html' ? 'allow-scripts' : ''}
      srcdoc={opening(format === 'slides' ? SLIDES_LENGTH : Infinity)}
      inert={format === 'html'}
      style:width="{pageWidth}px"
      style:--scale={width / pageWidth}
    ></iframe>
  {:else}
    <textarea
      readonly
      aria-label={label}
      wrap={format === 'trace' ? 'soft' : 'off'}
      value={opening(TEXT_LENGTH).slice(0, TEXT_LENGTH)}></textarea>
  {/if}
</div>

<style>
  div,
  img,
  textarea {
    width: 100%;
    height: 100%;
  }
  div {
    position: absolute;
    overflow: hidden;
  }
  img {
    padding: 0.4rem;
    background: var(--sunken);
    object-fit: scale-down;
  }
  iframe {
    height: calc(100% / var(--scale));
    border: 0;
    scale: var(--scale);
    transform-origin: 0 0;
  }
  textarea {
    padding: 0.5rem;
    border: 0;
    background: var(--sunken);
    font: var(--small) var(--mono);
    outline-offset: -2px;
    resize: none;
  }
</style>
