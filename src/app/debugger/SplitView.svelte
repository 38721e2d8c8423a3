<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { View } from '../../subjects/view-state';
  import { itemAt } from '../../trace/lists';
  import { dividers } from '../state/dividers.svelte';
  import { settings } from '../state/settings.svelte';
  import Divider from './Divider.svelte';
  import { flexStyles, needOf, type Contents } from './needs';
  import { nameOf, viewsIn, type Place, type Split } from '../../subjects/places';
  import SplitView from './SplitView.svelte';
  import TabbedViews from './TabbedViews.svelte';

  interface Props {
    split: Split;
    contents: Contents;
    show: Snippet<[View]>;
  }

  const { split, contents, show }: Props = $props();
  const words = $derived(settings.words.views);
  const { kind: axis, places } = $derived(split);
  /** Dividers are remembered for these very views, since others need other room. */
  const group = $derived(`${axis} ${places.map(viewsIn).join(' ')}`);
  const styles = $derived.by(() => {
    const shares = dividers.sharesIn(group);
    if (shares?.length === places.length) return shares.map((share) => `flex: ${100 * share} 1 0`);
    return flexStyles(
      places.map((place) => needOf(place, axis, contents)),
      axis,
    );
  });
  const { list, unread, findings } = $derived(contents.run.subject);
  /** A list is there for its verdict, and a question or a program's mistake has to be seen. */
  const first = $derived(
    list || unread || contents.isSearching || findings.some((finding) => 'call' in finding)
      ? 'diagnosis'
      : undefined,
  );
  const titleOf = (place: Place): string =>
    viewsIn(place)
      .map((view) => words.names[view])
      .join(', ');
</script>

<div class="split" style:flex-direction={axis}>
  {#each places as place, index (nameOf(place))}
    {#if index > 0}
      <Divider
        {axis}
        {index}
        label={words.divider.label(titleOf(itemAt(places, index - 1)))}
        hint={words.divider.hint}
        onmove={(shares) => dividers.move(group, shares)}
      />
    {/if}
    <div class="place" style={styles[index]}>
      {#if typeof place === 'string'}
        {@render show(place)}
      {:else if place.kind === 'tabs'}
        <TabbedViews views={place.places} {first} {show} />
      {:else}
        <SplitView split={place} {contents} {show} />
      {/if}
    </div>
  {/each}
</div>

<style>
  /* Out of flow, since WebKit takes no percentages of a flex item's height. */
  .split,
  .place > :global(section) {
    position: absolute;
    inset: 0;
    display: flex;
  }
  .place {
    position: relative;
  }
</style>
