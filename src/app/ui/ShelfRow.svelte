<script lang="ts">
  import type { Snippet } from 'svelte';
  import { settings } from '../state/settings.svelte';
  import Button from './Button.svelte';

  interface Props {
    name: string;
    details: string;
    isCurrent: boolean;
    onopen: () => void;
    /** Present once it is deleted. */
    onrestore?: () => void;
    /** Takes the whole row for a while. */
    editor?: Snippet;
    children: Snippet;
  }

  const { name, details, isCurrent, onopen, onrestore, editor, children }: Props = $props();
  const words = $derived(settings.words.yours.mine);
</script>

<li class={{ current: isCurrent }}>
  {#if onrestore}
    <Button
      label={words.undo}
      look="outlined"
      {@attach (button: HTMLElement) => button.focus()}
      onclick={onrestore}
    />
    <p role="status">{words.deleted(name)}</p>
  {:else if editor}
    {@render editor()}
  {:else}
    <button type="button" class="open" aria-current={isCurrent} onclick={onopen}>
      <b>{name}</b>
      <span class="hint">{details}</span>
    </button>
    {@render children()}
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    min-height: 3.3rem;
    padding: 0 0.3rem;
    border-radius: 0.45rem;
    overflow-wrap: anywhere;
  }
  .current {
    background: var(--accent-soft);
  }
  .open {
    display: grid;
    padding: 0.3rem;
    text-align: start;
  }
  .open:hover b {
    text-decoration: underline;
  }
  .open,
  li p {
    flex: 1;
  }
  li p {
    padding-left: 0.4rem;
    color: var(--muted);
  }
</style>
