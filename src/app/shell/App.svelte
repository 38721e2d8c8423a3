<script lang="ts">
  import { untrack } from 'svelte';
  import Controls from '../controls/Controls.svelte';
  import Help from '../controls/Help.svelte';
  import { notePointer, runKey } from '../controls/keyboard';
  import MoreStepping from '../controls/MoreStepping.svelte';
  import Narration from '../controls/Narration.svelte';
  import { followAddress } from '../state/address.svelte';
  import type { AppState } from '../state/app.svelte';
  import { settings } from '../state/settings.svelte';
  import Header from './Header.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import Options from './Options.svelte';
  import Workspace from './Workspace.svelte';

  const POPUPS = { options: Options, more: MoreStepping, help: Help };

  const { app }: { app: AppState } = $props();
  const Popup = $derived(app.popup && POPUPS[app.popup]);

  followAddress(untrack(() => app));

  $effect.pre(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.theme = settings.choices.theme;
  });
</script>

<svelte:window onkeydown={(event) => runKey(event, app)} onpointerdown={notePointer} />

<div class="page">
  <Header {app} />
  <main>
    <NoticeBar />
    <Workspace session={app.session} />
    <Narration session={app.session} />
    <Controls {app} />
  </main>
</div>
{#if Popup}<Popup {app} onclose={() => (app.popup = undefined)} />{/if}

<style>
  .page,
  main {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
  }
  .page {
    height: 100dvh;
    min-height: 36rem;
    padding: 0.35rem var(--gap) var(--gap);
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  @media (max-width: 760px) {
    .page {
      min-height: 47rem;
    }
  }
</style>
