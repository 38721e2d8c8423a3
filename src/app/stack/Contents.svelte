<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { Holdings } from '../../subjects/holdings';
  import { isObject, type Value } from '../../trace/values';
  import { settings } from '../state/settings.svelte';
  import { contentsOf, opens, type Range } from './contents';
  import Contents from './Contents.svelte';
  import Opener from './Opener.svelte';
  import ValueText from './ValueText.svelte';

  interface Props {
    value: Value;
    range?: Range;
    holdings: Holdings;
    opened: SvelteSet<string>;
    path: string;
    /** How many opened values it is inside. */
    level?: number;
  }

  /** In characters, for an item on its row. */
  const ROOM = 60;
  /** Deeper levels are not indented, or a long chain would run off the side. */
  const MAX_INDENTED = 10;

  const { value, range, holdings, opened, path, level = 0 }: Props = $props();
  const contents = $derived(contentsOf(value, holdings, range));
  const annex = $derived(isObject(value) && !range && value.annexAt(holdings.step));
  const unused = $derived(isObject(value) && !range ? value.unusedAt(holdings.step) : 0);
</script>

{#snippet inside(value: Value, path: string, range?: Range)}
  {#if opened.has(path) && (range || opens(value, holdings.step, ROOM))}
    <Contents {value} {range} {holdings} {opened} {path} level={level + 1} />
  {/if}
{/snippet}

{#snippet line(value: Value, path: string, changed: boolean)}
  <span class={{ changed, written: holdings.isWritten(value) }}>
    {#if opens(value, holdings.step, ROOM)}
      <Opener {opened} {path}><ValueText pieces={holdings.piecesOf(value, ROOM)} /></Opener>
    {:else}
      <ValueText pieces={holdings.piecesOf(value, ROOM)} />
    {/if}
  </span>
{/snippet}

<div class={[contents.form, { indented: level < MAX_INDENTED }]}>
  {#if contents.form === 'text'}
    {contents.text}
  {:else if contents.form === 'ranges'}
    {#each contents.ranges as part (part.from)}
      {const inner = $derived(`${path}/${part.from}+`)}
      <span class={['range', { changed: part.changed }]}>
        <Opener {opened} path={inner}>{part.from}…{part.to - 1}</Opener>
      </span>
      {@render inside(value, inner, part)}
    {/each}
  {:else if contents.form === 'cells'}
    {#each contents.items as item (item.place)}
      <span class="cell">
        <span class={['box', { changed: item.changed }]}>
          <ValueText pieces={holdings.piecesOf(item.value, ROOM)} />
        </span>
        <span class="index">{item.label}</span>
      </span>
    {/each}
  {:else}
    {#each contents.items as item (item.place)}
      {const inner = $derived(`${path}/${item.place}`)}
      <div class="row">
        {#if item.key !== undefined}
          <span class="label">{@render line(item.key, `${inner}:`, false)}:</span>
        {:else if item.label !== undefined}
          <span class="label">{item.label}:</span>
        {/if}
        {@render line(item.value, inner, item.changed)}
      </div>
      {#if item.key}{@render inside(item.key, `${inner}:`)}{/if}
      {@render inside(item.value, inner)}
    {/each}
  {/if}
</div>
{#if unused > 0 && isObject(value)}
  <div class="label indented">
    {settings.words.views.stack.unused(unused, value.shape.rest)}
  </div>
{/if}
{#if annex}
  <Contents value={annex} {holdings} {opened} path="{path}/annex" {level} />
{/if}

<style>
  div {
    flex-basis: 100%;
    color: var(--ink);
  }
  .indented {
    margin-left: 0.2rem;
    padding-left: 0.55rem;
    border-left: 1px solid var(--line);
  }
  .text {
    white-space: pre-wrap;
  }
  .cells,
  .ranges {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 2px;
    padding-top: 0.15rem;
  }
  .range {
    margin-right: 1.2ch;
  }
  .cell {
    display: grid;
    text-align: center;
  }
  .box {
    min-width: 3ch;
    padding: 0 0.4ch;
    border: 1px solid var(--line);
    border-radius: 0.2rem;
    background: var(--surface);
    white-space: pre;
  }
  .index {
    font-size: 0.85em;
    line-height: 1.2;
  }
  .index,
  .label {
    color: var(--muted);
  }
  .changed {
    border-radius: 0.2rem;
    background: var(--changed);
  }
  .changed,
  .written {
    font-weight: 700;
  }
</style>
