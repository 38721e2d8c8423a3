<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { View } from '../../subjects/view-state';
  import { sampleLines } from '../output/samples';
  import type { AppState } from '../state/app.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import { shownDepth, treeRows } from '../ui/depth';
  import { needOf, type Contents } from './needs';
  import { arrange, type Screen } from '../../subjects/places';
  import SplitView from './SplitView.svelte';
  import ViewSlot from './ViewSlot.svelte';

  const SCREENS: [Screen, MediaQuery][] = [
    ['phone-on-its-side', new MediaQuery('(min-width: 560px) and (max-height: 500px)')],
    ['phone', new MediaQuery('(max-width: 679px)')],
    ['tablet', new MediaQuery('(max-width: 900px)')],
  ];

  const { app, session }: { app: AppState; session: Session } = $props();
  const screen = $derived(SCREENS.find(([, query]) => query.current)?.[0] ?? 'desk');
  const whatIf = $derived(session.view.whatIf);
  const isSearching = $derived(session.verdicts !== undefined);
  const depth = $derived(shownDepth(session));
  const measured: Contents['measured'] = $state({});
  const contents: Contents = $derived({
    run: session.run,
    depth,
    rows: treeRows(session),
    whatIf,
    isSearching,
    isCramped: screen !== 'desk',
    samples: sampleLines(session.run, settings.reader.moveWording),
    measured,
  });
  const split = $derived(arrange(screen, session.shownViews, whatIf));
  const height = $derived(needOf(split, 'column', contents));
</script>

{#snippet show(view: View)}
  <ViewSlot {app} {session} {view} onneed={(height) => (measured[view] = height)} />
{/snippet}

<div
  class={['workspace', { cramped: contents.isCramped }]}
  style:--least="{Math.max(height.least, 0)}rem"
  style:--ideal="{Math.max(height.ideal, 0)}rem"
>
  <SplitView {split} {contents} {show} />
</div>

<style>
  div {
    position: relative;
    flex: 1 1 var(--ideal);
    /* Below this the page scrolls. A question or a notice may take the rest for a while. */
    min-height: min(var(--least), 13.5rem);
  }
  @media (max-width: 679px) and (min-height: 501px) {
    div {
      min-height: min(var(--least), 16.5rem);
    }
  }
</style>
