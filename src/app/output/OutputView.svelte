<script lang="ts">
  import type { NamedMove } from '../../hanoi/template';
  import { outputAt, seekOutput } from '../../trace/position';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Panel from '../ui/Panel.svelte';
  import LineList from './LineList.svelte';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views);
  const trace = $derived(session.run.trace);
  const count = $derived(session.position.outputs);

  function textOf(line: bigint): string {
    const move = outputAt(seekOutput(trace, line)) as NamedMove;
    return settings.moveWording(move).join(String(line));
  }
</script>

<Panel title={words.names.output}>
  {#snippet caption()}{words.output.total(trace.root.totals.outputs)}{/snippet}
  {#if count > 0n}
    <LineList
      label={words.output.lines}
      {count}
      {textOf}
      fresh={outputAt(session.position) !== undefined}
      onpick={(line) => session.goTo(seekOutput(trace, line).step)}
    />
  {:else}
    <p class="hint">{words.output.none}</p>
  {/if}
</Panel>

<style>
  p {
    padding: 0.2rem 0.75rem;
  }
</style>
