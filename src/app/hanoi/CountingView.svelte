<script lang="ts">
  import { levelsOf } from '../../analysis/levels';
  import { fewestMoves } from '../../hanoi/rules';
  import { briefCount, countingFormulas } from '../../subjects/solver/counting';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Badge from '../ui/Badge.svelte';
  import Panel from '../ui/Panel.svelte';
  import { durationText } from './duration';
  import GrowthPlot from './GrowthPlot.svelte';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.teaching.counting);
  const { trace, subject } = $derived(session.run);
  const disks = $derived(subject.moves?.task.disks ?? 0);
  const levels = $derived(levelsOf(trace.root));
  const total = $derived(fewestMoves(disks));
  const [base, recurrence, sum] = $derived(countingFormulas(disks, settings.words));
  const brief = (count: bigint): string => briefCount(count, settings.words);
</script>

<Panel title={settings.words.views.names.counting}>
  <div class="counting">
    <p class="formula">
      <code>{base}</code>
      <code>{recurrence}</code>
      <code><b>{sum}</b></code>
    </p>
    <div class="levels">
      <table class="level-table">
        <thead>
          <tr>
            <th>{words.level}</th><th>{words.disk}</th><th>{words.calls}</th><th>{words.moves}</th>
          </tr>
        </thead>
        <tbody>
          {#each levels as { calls, outputs }, index (index)}
            {const lit = $derived(session.litLevel === index + 1)}
            <tr class={{ lit }}>
              <td>
                <button
                  type="button"
                  aria-label="{words.level} {index + 1}"
                  aria-pressed={lit}
                  onclick={() => session.change({ litLevel: index + 1 })}
                >
                  {index + 1}
                </button>
              </td>
              <td><Badge disk={disks - index} /><span class="unseen">{disks - index}</span></td>
              <td>{brief(calls)}</td>
              <td>{brief(outputs)}</td>
            </tr>
          {/each}
        </tbody>
        <tfoot>
          <tr>
            <th colspan="2">{words.sum}</th>
            <td>{brief(trace.root.totals.calls)}</td>
            <td>{brief(trace.root.totals.outputs)}</td>
          </tr>
        </tfoot>
      </table>
    </div>
    <p class="hint">{words.perDisk}</p>
    <GrowthPlot {disks} label={words.plot(disks, brief(total))} />
    <p>{words.time(durationText(total, settings.words))}</p>
    <p class="hint">{words.overflow}</p>
  </div>
</Panel>

<style>
  .counting {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    flex: 1 1 0;
    min-height: 0;
    padding: 0 0.75rem 0.5rem;
    overflow: auto;
  }
  .formula {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.2rem;
    font-size: 0.93rem;
    overflow-wrap: anywhere;
  }
  .levels {
    min-height: 8.8rem;
    overflow: auto;
  }
  table {
    width: 100%;
  }
  th,
  td {
    padding: 0 0.4rem;
  }
  thead,
  tfoot {
    position: sticky;
    z-index: 1;
    inset: 0;
    background: var(--surface);
    font-weight: 700;
  }
  td > :global(span) {
    display: inline-block;
  }
</style>
