<script lang="ts">
  import { FORMATS, type FormatName } from '../../formats';
  import { keysOf } from '../../trace/names';
  import { settings } from '../state/settings.svelte';

  const LEADING: readonly FormatName[] = ['svg', 'slides', 'html', 'csv', 'trace'];
  const OTHERS = keysOf(FORMATS).filter((name) => !LEADING.includes(name));

  let { format = $bindable() }: { format: FormatName } = $props();
  const id = $props.id();
  const words = $derived(settings.words.exporting);
</script>

{#snippet choices(names: readonly FormatName[])}
  {#each names as name (name)}
    <label class="check">
      <input type="radio" name={id} value={name} bind:group={format} />
      {words.formats[name][0]}
    </label>
  {/each}
{/snippet}

<div role="radiogroup" aria-label={words.format}>
  {@render choices(LEADING)}
  <details>
    <summary>{words.more}</summary>
    {@render choices(OTHERS)}
  </details>
</div>

<style>
  label,
  summary {
    padding: 0 0.5rem;
    border-radius: 0.4rem;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--accent-soft);
    font-weight: 600;
  }
  summary {
    color: var(--muted);
    line-height: var(--target);
  }
</style>
