<script lang="ts">
  import { untrack } from 'svelte';
  import { runKey } from '../controls/commands';
  import Help from '../controls/Help.svelte';
  import MoreStepping from '../controls/MoreStepping.svelte';
  import Debugger from '../debugger/Debugger.svelte';
  import { newsIn } from '../debugger/news';
  import { ON_DEMAND } from '../debugger/on-demand';
  import type { ModeProps, OnDemand, PopupProps } from '../state/edition';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import '../styles/tokens.css';
  import '../styles/base.css';
  import TeachMenu from '../teach/TeachMenu.svelte';
  import { notePointer } from '../ui/keyboard';
  import Lazy from '../ui/Lazy.svelte';
  import NoticeBar from '../ui/NoticeBar.svelte';
  import FileDrop from './FileDrop.svelte';
  import Header from './Header.svelte';
  import Options from './Options.svelte';

  const POPUPS = {
    options: Options,
    teach: TeachMenu,
    more: MoreStepping,
    help: Help,
  };

  const { app }: ModeProps = $props();
  const modes: Record<string, OnDemand<ModeProps> | undefined> = {
    // With all views, so that none comes late in the middle of a lecture.
    async lesson() {
      const views = Object.values(ON_DEMAND).map((load) => load());
      const [mode] = await Promise.all([
        import('../lesson/LessonMode.svelte'),
        app.lesson.load(),
        ...views,
      ]);
      return mode;
    },
    puzzle: () => import('../hanoi/PuzzleMode.svelte'),
    code: untrack(() => app.edition.yourCode),
  };
  const loadMode = $derived(modes[app.mode]);
  const loadReading: OnDemand<PopupProps> = () => import('../hanoi/ReadingDialog.svelte');
  const loadShare: OnDemand<PopupProps> = () => import('../teach/ShareDialog.svelte');
  const onclose = (): void => (app.popup = undefined);

  notice.watch(() => app.session?.run ?? app.mode);

  $effect.pre(() => {
    const page = document.documentElement;
    page.lang = settings.words.language;
    page.dataset.theme = settings.choices.theme;
    page.toggleAttribute('data-present', app.presenting);
  });
</script>

<svelte:window onkeydown={(event) => runKey(event, app)} onpointerdown={notePointer} />

<div class="page">
  {#if !app.embedded}<Header {app} />{/if}
  <main>
    {#if app.embedded}<h1 class="unseen">Impera</h1>{/if}
    <!-- An open pop-up makes the page inert, and shows the notice itself. -->
    {#if !app.popup && !newsIn(app)}<NoticeBar />{/if}
    {#if loadMode}
      {#key loadMode}<Lazy load={loadMode} props={{ app }} />{/key}
    {:else}
      <Debugger {app} />
    {/if}
  </main>
</div>
{#if app.popup === 'export' || app.popup === 'export-player'}
  <Lazy load={app.edition.exportDialog} props={{ app, onclose }} onfail={onclose} />
{:else if app.popup === 'reading'}
  <Lazy load={loadReading} props={{ app, onclose }} onfail={onclose} />
{:else if app.popup === 'share'}
  <Lazy load={loadShare} props={{ app, onclose }} onfail={onclose} />
{:else if app.popup === 'programs'}
  <Lazy load={app.edition.myPrograms} props={{ app, onclose }} onfail={onclose} />
{:else if app.popup === 'add-stop' || app.popup === 'stop' || app.popup === 'stops' || app.popup === 'lessons'}
  <Lazy load={app.edition.authoring} props={{ app, onclose }} onfail={onclose} />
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
    padding: 0.35rem var(--gap) var(--gap);
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  /* A form grows with its text. The debugger and the puzzle share out the screen. */
  @media (max-width: 760px), (max-height: 500px) {
    .page:not(:has(:global(.workspace), :global(.puzzle))) {
      height: auto;
      min-height: 100dvh;
    }
  }
  @media (max-width: 679px), (max-height: 500px) {
    .page,
    main {
      gap: 0.15rem;
    }
    .page {
      padding: 0.15rem 0.3rem;
    }
  }
</style>
