<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { View } from '../../subjects/view-state';
  import { itemAt } from '../../trace/lists';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    views: readonly View[];
    /** Open until the user picks another. */
    first: View | undefined;
    show: Snippet<[View]>;
  }

  const { views, first, show }: Props = $props();
  let picked = $derived(first);
  const open = $derived(views.find((view) => view === picked) ?? itemAt(views, 0));
</script>

<div class={['views', { tabbed: views.length > 1 }]}>
  {#if views.length > 1}
    <div class="tabs">
      {#each views as view (view)}
        <Button
          label={settings.words.views.tabs[view]}
          aria-pressed={open === view}
          onclick={() => (picked = view)}
        />
      {/each}
    </div>
  {/if}
  {#key open}{@render show(open)}{/key}
</div>

<style>
  .views {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
  }
  .views > :global(section) {
    flex: 1;
  }
  .tabs {
    --target: 2.3rem;
    display: flex;
    flex: none;
    overflow-x: auto;
  }
  .tabs > :global(button.always) {
    flex: 1 0 auto;
    padding: 0 0.3rem;
    outline-offset: -2px;
  }
</style>
