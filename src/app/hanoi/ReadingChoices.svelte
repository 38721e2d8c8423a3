<script lang="ts">
  import type { Choice, Corrections } from '../../hanoi/reading';
  import { settings } from '../state/settings.svelte';

  interface Props {
    choices: readonly Choice[];
    onpick: (corrections: Corrections) => void;
  }

  const { choices, onpick }: Props = $props();
  const words = $derived(settings.words);
</script>

<div role="group" aria-label={words.yours.reading.choices}>
  {#each choices as choice (choice)}
    {const { corrections, first } = $derived(choice)}
    {const { disks, from = '', to = '', template } = $derived(corrections)}
    <button type="button" onclick={() => onpick(corrections)}>
      {#if first}
        <b>{words.yours.reading.example(first.text, first.from, first.to)}</b>
        <span class="hint"><code>{template}</code> · {words.yours.reading.moves(first.moves)}</span>
      {:else}
        <b>{words.listReport.task(Number(disks), from, to)}</b>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 0.35rem;
    padding: 0.35rem 0.15rem;
  }
  button {
    display: grid;
    align-content: center;
    gap: 0.15rem;
    min-height: var(--target);
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--accent);
    border-radius: 0.45rem;
    text-align: start;
  }
  button:hover {
    background: var(--accent-soft);
  }
  b {
    color: var(--accent);
    font-weight: 600;
  }
</style>
