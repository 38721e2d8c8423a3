<script lang="ts">
  import type { Exhibit } from '../../subjects/pictures/data';
  import { settings } from '../state/settings.svelte';

  const { exhibit }: { exhibit: Exhibit } = $props();
  const words = $derived(settings.words.views.data);
  const kind = $derived(exhibit.figure?.kind);
  const form = $derived(exhibit.form);
  const signs = $derived.by((): (keyof typeof words.key)[] => {
    if (form === 'ladder') return ['returned', 'read', 'written'];
    if (kind === 'array' || kind === 'grid') return ['read', 'written'];
    return kind === 'graph' ? ['returned'] : [];
  });
</script>

<div aria-hidden="true">
  {#each signs as sign (sign)}<span class={sign}>{words.key[sign]}</span>{/each}
</div>

<style>
  /* One line high: what does not fit wraps out of sight, whole. */
  div {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    height: 1lh;
    overflow: hidden;
  }
  div::before {
    content: '';
    height: 1lh;
  }
  span {
    margin-right: 0.7rem;
    white-space: nowrap;
  }
  span::before {
    content: '';
    display: inline-block;
    box-sizing: border-box;
    width: 1.05rem;
    height: 0.8rem;
    margin-right: 0.3rem;
    border: 1.5px solid var(--ink);
    vertical-align: -0.05rem;
  }
  .read::before {
    border-radius: 0.4rem;
  }
  .written::before {
    background: var(--changed);
  }
  .returned::before {
    border-color: var(--success);
    border-radius: 0.2rem;
    background: var(--success-soft);
  }
</style>
