<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { problemWith, readCondition } from '../../subjects/breakpoints';
  import { breakpointTarget, type Breakpoint } from '../../trace/breakpoints';
  import { conditionText } from '../../trace/conditions';
  import type { Site } from '../../trace/model';
  import { explain } from '../../wording';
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

  function whyIdle(breakpoint: Breakpoint): string | undefined {
    const { run } = session;
    if (breakpointTarget(run.trace, [breakpoint]).occursIn(run.trace.root)) return undefined;
    const problem = problemWith(run, breakpoint);
    return problem ? explain(problem, settings.words) : words.idle;
  }
</script>

<h3>{words.title}</h3>
{#each session.breakpoints as breakpoint (breakpoint.site)}
  {const { site, condition } = $derived(breakpoint)}
  <div class="field-line condition">
    <TextField
      label={words.condition(lineOf(site))}
      value={conditionText(condition)}
      placeholder="n = 3 and from = B"
      hint={whyIdle(breakpoint)}
      oncommit={(typed) => session.setBreakpoint(site, readCondition(session.run, site, typed))}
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

<style>
  /* Remove stays beside the text, whatever is said under it. */
  .condition {
    row-gap: 0.15rem;
  }
  .condition > :global(.field) {
    display: contents;
  }
  .condition :global(:is(label, p)) {
    grid-column: 1 / -1;
  }
  .condition > :global(button) {
    grid-area: 2 / 2;
  }
</style>
