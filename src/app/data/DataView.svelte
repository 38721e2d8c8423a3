<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { composeExhibit, exhibitOf, MOST_ZOOM } from '../../subjects/pictures/data';
  import { pinnableIn } from '../../subjects/pictures/data/pinnable';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Choice from '../ui/Choice.svelte';
  import Marks from '../ui/Marks.svelte';
  import Panel from '../ui/Panel.svelte';
  import { Room } from '../ui/room.svelte';
  import { Journeys } from './journeys.svelte';
  import Key from './Key.svelte';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views.data);
  const room = new Room();
  const journeys = new Journeys();
  const { width, height } = $derived(room.size);
  const { trace } = $derived(session.run);
  const exhibit = $derived(exhibitOf(session.scene));
  const { layers, spots } = $derived(composeExhibit(exhibit, room.size, MOST_ZOOM));
  const pinned = $derived(session.view.pinned ?? '');
  const automatic = $derived(session.run.subject.views.includes('data') ? [''] : []);
  const names = $derived([...new Set([...automatic, ...pinnableIn(trace), pinned])]);
  const formList = $derived(String(exhibit.forms));
  /** Changes only when they do, so that an open list is left alone while the run plays. */
  const forms = $derived(formList ? untrack(() => exhibit.forms) : []);

  $effect(() => {
    const isStill = untrack(() => prefersReducedMotion.current);
    journeys.show(trace, Number(session.cursor), spots, isStill);
  });
</script>

<Panel title={settings.words.views.names.data}>
  {#snippet caption()}
    <span class="says">{exhibit.caption}</span>
    <Key {exhibit} />
  {/snippet}
  {#snippet actions()}
    <div class="choices">
      <Choice
        bare
        label={words.variable}
        value={pinned}
        options={names}
        textOf={(name) => name || words.automatic}
        onchoose={(name) => session.change({ pinned: name || undefined, form: undefined })}
      />
      {#if exhibit.form && forms.length > 1}
        <Choice
          bare
          label={words.form}
          value={exhibit.form}
          options={forms}
          textOf={(form) => words.forms[form]}
          onchoose={(form) => session.change({ form })}
        />
      {/if}
    </div>
  {/snippet}
  <div class="room" {@attach room.attachment}>
    {#if height > 0}
      <svg viewBox="0 0 {width} {height}" role="img" aria-label={exhibit.description}>
        {#each layers as { x, y, scale, marks }, index (index)}
          <g transform="translate({x} {y}) scale({scale})"><Marks {marks} /></g>
        {/each}
        {#each journeys.current as journey (journey)}
          <Marks marks={journey.cover} />
        {/each}
        {#each journeys.current as journey (journey)}
          <g data-travels {@attach journey.fly}><Marks marks={journey.marks} /></g>
        {/each}
      </svg>
    {/if}
  </div>
</Panel>

<style>
  .room,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font-family: var(--mono);
    white-space: pre;
  }
  .says {
    overflow: hidden;
    color: var(--ink);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .choices {
    display: flex;
    gap: 0.3rem;
  }
  .choices :global(.field) {
    display: block;
  }
  .choices :global(select) {
    max-width: 7.5rem;
    padding: 0 0.2rem;
    border-color: var(--line);
  }
</style>
