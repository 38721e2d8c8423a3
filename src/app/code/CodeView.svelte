<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import UnfoldVertical from '@lucide/svelte/icons/unfold-vertical';
  import type { Site } from '../../trace/model';
  import ListingTools from '../hanoi/ListingTools.svelte';
  import WhatIf from '../hanoi/WhatIf.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import Panel from '../ui/Panel.svelte';
  import Listing from './Listing.svelte';
  import { marksOf } from './annotations';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views.code);
  let changedSite = $state<Site>();
  const changed = $derived(
    // A base case that was taken away has no line.
    session.view.whatIf && changedSite && session.run.subject.sites().includes(changedSite)
      ? session.sheet.lineOf(changedSite)
      : undefined,
  );
  const marks = $derived({ ...marksOf(session.scene), changed });
  let unfolded = $state(false);

  function toggleBreakpoint(line: number): void {
    const site = session.run.subject.sites().find((site) => session.sheet.lineOf(site) === line);
    if (site !== undefined) session.toggleBreakpoint(site);
  }
</script>

<Panel title={settings.words.views.names.code}>
  {#snippet actions()}
    <ListingTools {session} />
    {#if session.sheet.functionLines}
      <Button
        label={words.wholeProgram}
        icon={UnfoldVertical}
        text="never"
        aria-pressed={unfolded}
        onclick={() => (unfolded = !unfolded)}
      />
    {/if}
    <Button
      label={words.copy}
      icon={Copy}
      text="never"
      onclick={() => copyText(session.sheet.text)}
    />
  {/snippet}
  <Listing
    sheet={session.sheet}
    {marks}
    label={words.program}
    {unfolded}
    ongutter={toggleBreakpoint}
  />
  {#if session.view.whatIf}<WhatIf {session} onchanged={(site) => (changedSite = site)} />{/if}
</Panel>
