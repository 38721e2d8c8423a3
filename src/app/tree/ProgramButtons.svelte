<script lang="ts">
  import ChartBar from '@lucide/svelte/icons/chart-bar';
  import GitBranchPlus from '@lucide/svelte/icons/git-branch-plus';
  import Table from '@lucide/svelte/icons/table';
  import { ALL_HELPERS } from '../../drawing/outline';
  import { rootFrame } from '../../trace/position';
  import { recordsOf } from '../../trace/walk';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  const { session, showsNodes }: { session: Session; showsNodes: boolean } = $props();
  const words = $derived(settings.words.views);
  const run = $derived(session.run);
  const drawable = $derived(run.subject.drawable?.());
  const hasHelpers = $derived(
    run.subject.isHelper && recordsOf(run.trace.root).some(run.subject.isHelper),
  );

  function toggleData(): void {
    if (session.shownViews.includes('data')) return session.change({ pinned: undefined });
    session.change({ pinned: drawable });
    if (!session.shownViews.includes('data')) session.toggleView('data');
  }
</script>

{#if drawable && !session.maximised}
  <Button
    label={words.names.data}
    icon={Table}
    text="wide"
    aria-pressed={session.shownViews.includes('data')}
    onclick={toggleData}
  />
{/if}
{#if session.offeredViews.includes('cost') && !session.maximised}
  <Button
    label={words.names.cost}
    icon={ChartBar}
    text="wide"
    aria-pressed={session.shownViews.includes('cost')}
    onclick={() => session.toggleView('cost')}
  />
{/if}
{#if hasHelpers && showsNodes}
  <Button
    label={words.tree.helpers}
    icon={GitBranchPlus}
    text="never"
    aria-pressed={session.folding.opened.includes(ALL_HELPERS)}
    onclick={() => session.toggleOpened(rootFrame(run.trace))}
  />
{/if}
