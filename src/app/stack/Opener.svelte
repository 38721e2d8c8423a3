<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SvelteSet } from 'svelte/reactivity';

  interface Props {
    /** The paths that are open, and this one's. */
    opened: SvelteSet<string>;
    path: string;
    children: Snippet;
  }

  const { opened, path, children }: Props = $props();

  function onclick(event: MouseEvent): void {
    // The frame around it would be selected, and lay its variables out anew under the pointer.
    event.stopPropagation();
    if (!opened.delete(path)) opened.add(path);
  }
</script>

<button type="button" aria-expanded={opened.has(path)} {onclick}>{@render children()}</button>

<style>
  button {
    /* The least that a finger or an unsteady pointer can hit. */
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border-radius: 0.2rem;
    color: inherit;
    font: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
  button:hover {
    color: var(--ink);
  }
  button::before {
    content: '';
    display: inline-block;
    width: 0.5em;
    height: 0.62em;
    margin-right: 0.3em;
    background: var(--accent);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  [aria-expanded='true']::before {
    rotate: 90deg;
  }
</style>
