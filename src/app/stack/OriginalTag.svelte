<script lang="ts">
  import { SWATCHES } from '../../drawing/palette';
  import { originalText, type Original } from '../../subjects/aliases';
  import { settings } from '../state/settings.svelte';

  const { original }: { original: Original } = $props();
</script>

<span style:--owner={SWATCHES[original.swatch]?.fill}>
  {originalText(original, settings.words)}
</span>

<style>
  span {
    margin-left: 0.9ch;
    padding: 0 0.5ch;
    border-left: 0.3rem solid var(--owner);
    border-radius: 0.3rem;
    background: color-mix(in srgb, var(--owner) 26%, transparent);
    color: var(--ink);
    font-weight: 400;
  }
</style>
