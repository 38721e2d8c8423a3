<script lang="ts">
  import type { Piece } from '../../subjects/holdings';
  import { settings } from '../state/settings.svelte';

  const { pieces }: { pieces: readonly Piece[] } = $props();

  /** In degrees. Objects that are made one after another get hues far apart. */
  const [FIRST_HUE, GOLDEN_ANGLE] = [170, 137.5];
</script>

{#each pieces as { text, changed, shared }, place (place)}
  {#if shared !== undefined}
    <span
      class="tag"
      style:--hue={FIRST_HUE + shared * GOLDEN_ANGLE}
      title={settings.words.views.stack.shared(text)}
    >
      {text}
    </span>
  {:else if changed}<mark>{text}</mark>{:else}{text}{/if}
{/each}

<style>
  .tag {
    margin-left: 0.2ch;
    padding: 0 0.4ch;
    border-radius: 0.3rem;
    background: hsl(var(--hue) 70% 55% / 0.28);
    color: var(--ink);
    font-size: 0.88em;
    font-weight: 400;
    white-space: nowrap;
  }
  mark {
    border-radius: 0.2rem;
    background: var(--changed);
    box-shadow: 0 0 0 1px var(--changed);
    color: var(--ink);
    font-weight: 700;
  }
</style>
