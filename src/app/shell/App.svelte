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
  import '../styles/tokens.css';
  import '../styles/base.css';
  import Lazy from '../ui/Lazy.svelte';
  import FileDrop from './FileDrop.svelte';
  import Header from './Header.svelte';
  import NoticeBar from '../ui/NoticeBar.svelte';
  import Options from './Options.svelte';
  import Workspace from './Workspace.svelte';

  const POPUPS = { options: Options, more: MoreStepping, help: Help };

  const { app }: { app: AppState } = $props();
  const onclose = (): void => (app.popup = undefined);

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
    <!-- An open pop-up makes the page inert, and shows the notice itself. -->
    {#if !app.popup}<NoticeBar />{/if}
    <Workspace session={app.session} />
    <Narration session={app.session} />
    <Controls {app} />
  </main>
</div>
{#if app.popup === 'export'}
  <Lazy load={app.edition.exportDialog} props={{ app, onclose }} onfail={onclose} />
{:else if app.popup}
  {const Popup = $derived(POPUPS[app.popup])}
  <Popup {app} {onclose} />
{/if}
<FileDrop {app} />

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
