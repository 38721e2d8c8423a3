<script lang="ts">
  import type { Corrections } from '../../hanoi/reading';
  import { settings } from '../state/settings.svelte';

  interface Props {
    corrections: Corrections;
    /** What an empty field was read as. */
    read?: Corrections;
  }

  let { corrections = $bindable(), read = {} }: Props = $props();
  const words = $derived(settings.words);
</script>

{#snippet field(key: keyof Corrections, label: string, placeholder: string)}
  <label class="field">
    <span>{label}</span>
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder={read[key] ?? placeholder}
      bind:value={
        () => corrections[key] ?? '',
        (text) => (corrections = { ...corrections, [key]: text.trim() ? text : undefined })
      }
    />
  </label>
{/snippet}

<div class="fields">
  {#each ['disks', 'from', 'to'] as const as key (key)}
    {@render field(key, words.controls.options[key], words.yours.reading.automatic)}
  {/each}
</div>
{@render field('template', words.yours.reading.template, words.yours.reading.automatic)}
<p class="hint">{words.yours.reading.templateHint}</p>
