<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { Original } from '../../subjects/aliases';
  import type { Holdings } from '../../subjects/holdings';
  import { brief } from '../../trace/text';
  import type { Variable } from '../../trace/variables';
  import Contents from './Contents.svelte';
  import { opens } from './contents';
  import Opener from './Opener.svelte';
  import OriginalTag from './OriginalTag.svelte';
  import ValueText from './ValueText.svelte';

  interface Props {
    variables: readonly Variable[];
    /** Absent in a run that has no objects. */
    holdings: Holdings | undefined;
    /** In characters, for each value. */
    room: number;
    opened: SvelteSet<string>;
    /** Tells these variables from those of other frames. */
    scope: string;
    /** For a reference parameter. */
    originalOf?: (name: string) => Original | undefined;
  }

  /** In characters: an open value has its contents below it. */
  const OPEN_ROOM = 36;

  const { variables, holdings, room, opened, scope, originalOf }: Props = $props();
</script>

<code>
  {#each variables as { name, value, fresh } (name)}
    {const original = $derived(originalOf?.(name))}
    {#if holdings && (original || typeof value === 'object')}
      {const path = $derived(`${scope}/${name}`)}
      {const canOpen = $derived(opens(value, holdings.step, room))}
      {const isOpen = $derived(canOpen && opened.has(path))}
      {#snippet text()}
        <span class={{ fresh: holdings.isWritten(value) }}>{name}=</span><ValueText
          pieces={holdings.piecesOf(value, isOpen ? OPEN_ROOM : room)}
        />
      {/snippet}
      <span class={['variable', 'whole', { fresh, isOpen }]}>
        {#if canOpen}<Opener {opened} {path}>
            {@render text()}
          </Opener>{:else}{@render text()}{/if}{#if original}<OriginalTag {original} />{/if}
        {#if isOpen}<Contents {value} {holdings} {opened} {path} />{/if}
      </span>
    {:else}
      <span class={['variable', { fresh }]}>{`${name}=${brief(value, 0)} `}</span>
    {/if}
  {/each}
</code>

<style>
  code {
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .variable {
    margin-right: 0.6ch;
  }
  /* A list moves to the next line whole, if it fits there. */
  .whole {
    display: inline-block;
    margin-right: 1.6ch;
  }
  .isOpen {
    display: block;
    margin: 0 0 0.15rem;
  }
  .fresh {
    color: var(--ink);
    font-weight: 700;
  }
  .isOpen > :global(div) {
    font-weight: 400;
  }
</style>
