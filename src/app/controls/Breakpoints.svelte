<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { conditionText, readCondition } from '../../trace/breakpoints';
  import type { Site } from '../../trace/model';
  import { recordsOf } from '../../trace/walk';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import TextField from '../ui/TextField.svelte';

  /** A list of moves can have millions. Any line still takes a click, or the B key. */
  const MAX_LINES_OFFERED = 1000;

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.controls.breakpoints);
  const { lineOf, text } = $derived(session.sheet);
  const sites = $derived(session.run.subject.sites());
  const lines = $derived(text.split('\n'));
  let chosen: Site = $derived(sites[0] ?? 1);

  function setCondition(site: Site, typed: string): void {
    const names = recordsOf(session.run.trace.root).flatMap(({ args }) => Object.keys(args));
    session.setBreakpoint(site, readCondition(typed, [...new Set(names)]));
  }
</script>

<h3>{words.title}</h3>
{#each session.breakpoints as { site, condition } (site)}
  <div class="field-line">
    <TextField
      label={words.condition(lineOf(site))}
      value={conditionText(condition)}
      placeholder="n = 3, from = B"
      oncommit={(typed) => setCondition(site, typed)}
    />
    <Button
      label={words.remove(lineOf(site))}
      icon={Trash}
      text="never"
      onclick={() => session.toggleBreakpoint(site)}
    />
  </div>
{:else}
  <p class="hint">{words.hint}</p>
{/each}
<div class="field-line">
  <Choice
    label={words.line}
    value={chosen}
    options={sites.slice(0, MAX_LINES_OFFERED)}
    textOf={(site) => `${lineOf(site)}: ${lines[lineOf(site) - 1]?.trim()}`}
    onchoose={(site) => (chosen = site)}
  />
  <Button label={words.add} look="outlined" onclick={() => session.setBreakpoint(chosen)} />
</div>
