<script lang="ts">
  import type { Snippet } from 'svelte';
  import { intoSight } from '../ui/into-sight';

  interface Props {
    text: string;
    isRefusal?: boolean;
    /** What can be done about it. */
    children: Snippet;
  }

  const { text, isRefusal = false, children }: Props = $props();
</script>

<div class={['row', { refusal: isRefusal }]} {@attach intoSight}>
  <p role="alert">{text}</p>
  {@render children()}
</div>

<style>
  div {
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--highlight);
  }
  .refusal {
    background: var(--danger-soft);
  }
  p {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
  }
</style>
