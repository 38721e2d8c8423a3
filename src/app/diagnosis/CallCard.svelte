<script lang="ts">
  import type { CallCard } from '../../subjects/program/call-card';
  import { wrongCallWording } from '../../wording/wrong-calls';
  import { settings } from '../state/settings.svelte';

  const { card }: { card: CallCard } = $props();
  const words = $derived(wrongCallWording(settings.words).asking);
  const { title, given, result, changes, output, draws } = $derived(card);
</script>

<div>
  <p class="title">{title}</p>
  <dl>
    {#if given.length > 0}
      <dt>{words.given}</dt>
      {#each given as { name, text } (name)}<dd>
          {name} ={text.includes('\n') ? '\n' : ' '}{text}
        </dd>{/each}
    {/if}
    {#if result !== undefined}
      <dt>{words.returned}</dt>
      <dd><b>{result}</b></dd>
    {/if}
    {#each changes as { name, before, after } (name)}
      <dt class="wide">{words.before(name)}</dt>
      <dd class="wide">{before}</dd>
      <dt class="wide">{words.after(name)}</dt>
      <dd class="wide"><b>{after}</b></dd>
    {/each}
    {#if output}
      <dt>{words.printed}</dt>
      <dd><b>{output}</b></dd>
    {/if}
  </dl>
  {#if draws}<p>
      {words.drew}
    </p>{:else if result === undefined && changes.length === 0 && !output}<p>
      {words.didNothing}
    </p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.25rem;
    padding: 0.4rem 0.55rem;
    border-radius: 0.45rem;
    background: var(--sunken);
  }
  .title {
    font: 650 1.05rem/1.25 var(--mono);
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.15rem 0.5rem;
    margin: 0;
  }
  dt {
    color: var(--muted);
  }
  dd {
    grid-column: 2;
    margin: 0;
    font: 0.93rem/1.25 var(--mono);
    white-space: pre-wrap;
  }
  /* The two states stand one under the other, item by item. */
  .wide {
    grid-column: 1 / 3;
  }
</style>
