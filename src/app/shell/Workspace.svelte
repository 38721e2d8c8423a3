<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { keysOf } from '../../trace/names';
  import CodeView from '../code/CodeView.svelte';
  import OutputView from '../output/OutputView.svelte';
  import StackView from '../stack/StackView.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import TowersView from '../towers/TowersView.svelte';
  import TreeView from '../tree/TreeView.svelte';
  import Button from '../ui/Button.svelte';

  const TABS = { code: CodeView, stack: StackView, tree: TreeView, output: OutputView };

  const { session }: { session: Session } = $props();
  const phone = new MediaQuery('max-width: 760px');
  const moves = $derived(session.run.moves);
  let tab = $state<keyof typeof TABS>('code');
  const TabView = $derived(TABS[tab]);
</script>

{#if phone.current}
  <div class="phone">
    <div class="tabs">
      {#each keysOf(TABS) as name (name)}
        <Button
          label={settings.words.views.tabs[name]}
          aria-pressed={tab === name}
          onclick={() => (tab = name)}
        />
      {/each}
    </div>
    <div class="tab"><TabView {session} /></div>
    {#if moves}<div class="towers"><TowersView {session} {moves} /></div>{/if}
  </div>
{:else}
  <div class="desk">
    <div class="left">
      <div class="code"><CodeView {session} /></div>
      <div class="stack"><StackView {session} /></div>
    </div>
    <div class="right">
      <div class="tree"><TreeView {session} /></div>
      <div class="below">
        {#if moves}<div class="towers"><TowersView {session} {moves} /></div>{/if}
        <div class="output"><OutputView {session} /></div>
      </div>
    </div>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: 1 1 0;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }
  div > :global(section) {
    flex: 1;
  }
  .phone,
  .left,
  .right {
    flex-direction: column;
  }
  .right {
    flex-grow: 1.95;
  }
  .code,
  .tree {
    flex-grow: 1.1;
  }
  .desk .towers {
    flex-grow: 1.85;
  }
  .tabs {
    flex: none;
    gap: 0.2rem;
  }
  .tabs > :global(*) {
    flex: 1;
  }
  .tab {
    flex-grow: 1.45;
  }
</style>
