<script lang="ts">
  import { costTable } from '../../subjects/pictures/cost';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Panel from '../ui/Panel.svelte';
  import Scroller from '../ui/Scroller.svelte';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views);
  const { trace } = $derived(session.run);
  const { headings, rows, total, formulas, hint, notes } = $derived(
    costTable(trace, settings.words),
  );
</script>

<Panel title={words.names.cost}>
  <Scroller>
    {#if hint}<p class="repeated">{hint}</p>{/if}
    <table class="level-table">
      <thead>
        <tr>
          {#each headings as heading, column (column)}{#if heading}<th>{heading}</th>{/if}{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { level, depth, calls, size, work, bar: [solid, pale] } (level)}
          {const lit = $derived(session.litLevel === depth)}
          <tr class={{ lit }}>
            <td>
              <button
                type="button"
                aria-label="{headings[0]} {level}"
                aria-pressed={lit}
                onclick={() => session.change({ litLevel: depth })}
              >
                {level}
              </button>
            </td>
            <td>{calls}</td>
            {#if headings[2]}<td>{size}</td>{/if}
            <td>
              <div>
                <span
                  class="bar"
                  style:--solid="{100 * solid}%"
                  style:--pale="{100 * (solid + pale)}%"
                ></span>
                <span class="work" style:min-width="{total.work.length}ch">{work}</span>
              </div>
            </td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th>{words.cost.total}</th>
          <td>{total.calls}</td>
          <td colspan={headings[2] ? 2 : 1}>{total.work}</td>
        </tr>
      </tfoot>
    </table>
    <p class="formula">
      {#each formulas as formula (formula)}<span>{formula}</span>{/each}
    </p>
    {#each notes as note (note)}<p class="hint">{note}</p>{/each}
  </Scroller>
</Panel>

<style>
  table {
    width: calc(100% - 0.8rem);
    margin: 0 0.4rem;
  }
  th,
  td {
    padding: 0 0.45rem;
    white-space: nowrap;
  }
  thead th {
    font-size: var(--small);
  }
  tr > :last-child {
    width: 100%;
  }
  tfoot {
    font-weight: 700;
  }
  div {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .bar {
    flex: 1;
    min-width: 2rem;
    height: 0.95rem;
    background: linear-gradient(
      to right,
      var(--accent) var(--solid),
      color-mix(in srgb, var(--accent) 35%, var(--surface)) 0 var(--pale),
      transparent 0
    );
  }
  p {
    margin: 0.3rem 0.75rem;
  }
  .repeated {
    font-size: var(--small);
    line-height: 1.25;
  }
  .formula {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 1.5rem;
    color: var(--accent);
    font-size: 1.1rem;
    line-height: 1.1;
    font-weight: 700;
  }
</style>
