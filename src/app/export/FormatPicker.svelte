<script lang="ts">
  import { settings } from '../state/settings.svelte';
  import type { Offered } from './outcome';
  import type { ExportRequest } from './request.svelte';

  const LEADING: readonly Offered[] = [
    'svg',
    'slides',
    'pptx',
    'gif',
    'exercise',
    'html',
    'csv',
    'trace',
  ];

  const { request }: { request: ExportRequest } = $props();
  const others = $derived(request.formats.filter((name) => !LEADING.includes(name)));
  const id = $props.id();
  const words = $derived(settings.words.exporting);
</script>

{#snippet choices(names: readonly Offered[])}
  {#each names as name (name)}
    <label class="check">
      <input
        type="radio"
        name={id}
        value={name}
        checked={name === request.format}
        onchange={() => (request.format = name)}
      />
      {words.formats[name][0]}
    </label>
  {/each}
{/snippet}

<div role="radiogroup" aria-label={words.format}>
  {@render choices(LEADING.filter((name) => request.formats.includes(name)))}
  <details hidden={others.length === 0}>
    <summary>{words.more}</summary>
    {@render choices(others)}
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
  @media (max-width: 760px) {
    div {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    details {
      grid-column: 1 / -1;
    }
  }
</style>
