<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { isFlawless } from '../../subjects/findings';
  import type { View } from '../../subjects/view-state';
  import type { AppState } from '../state/app.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import ViewSlot from './ViewSlot.svelte';

  /** A view, or a row or column of places. Rows and columns alternate, and empty ones vanish. */
  type Place = View | { readonly name: string; readonly places: readonly Place[] };

  const BELOW: Place = { name: 'below', places: ['towers', 'output'] };

  const DESK: Place = {
    name: 'desk',
    places: [
      { name: 'left', places: ['code', 'stack'] },
      {
        name: 'middle',
        places: [{ name: 'above', places: ['tree', 'diagnosis'] }, BELOW],
      },
      'counting',
    ],
  };

  /** With the tree hidden, the stack takes its place, and the code gets a whole column. */
  const DESK_WITHOUT_TREE: Place = {
    name: 'desk',
    places: [
      'code',
      { name: 'middle', places: [{ name: 'above', places: ['stack', 'diagnosis'] }, BELOW] },
      'counting',
    ],
  };

  const { app, session }: { app: AppState; session: Session } = $props();
  /** A phone held either way, or a small iframe. */
  const cramped = new MediaQuery('(max-width: 760px) or (max-height: 500px)');
  const shown = $derived(session.shownViews);
  const whatIf = $derived(session.view.whatIf);
  const flawless = $derived(isFlawless(session.run));
  const tabs = $derived(shown.filter((view) => view !== 'towers'));
  let picked = $state<View>();
  const tab = $derived(tabs.find((view) => view === picked) ?? tabs[0]);

  function isShown(place: Place): boolean {
    return typeof place === 'string' ? shown.includes(place) : place.places.some(isShown);
  }
</script>

{#snippet fill(place: Place)}
  {#if isShown(place)}
    {#if typeof place === 'string'}
      <div class={['view', place]}><ViewSlot {app} {session} view={place} /></div>
    {:else}
      <div class={place.name}>
        {#each place.places as inner (inner)}{@render fill(inner)}{/each}
      </div>
    {/if}
  {/if}
{/snippet}

<div class={['workspace', { 'what-if': whatIf, flawless }]}>
  {#if cramped.current}
    {#if tab}<div class="tabbed">
        {#if tabs.length > 1}
          <div class="tabs">
            {#each tabs as view (view)}
              <Button
                label={settings.words.views.tabs[view]}
                aria-pressed={tab === view}
                onclick={() => (picked = view)}
              />
            {/each}
          </div>
        {/if}
        {@render fill(tab)}
      </div>{/if}
    {@render fill('towers')}
  {:else}
    {@render fill(shown.includes('tree') ? DESK : DESK_WITHOUT_TREE)}
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 0;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }
  .view > :global(section) {
    flex: 1;
  }
  .workspace,
  .left,
  .middle {
    flex-direction: column;
  }
  .left,
  .desk > .code {
    min-width: min(25.5rem, 48%);
  }
  .middle {
    flex-grow: 1.95;
  }
  .code,
  .above {
    flex-grow: 1.1;
  }
  .code {
    min-height: min(15rem, 58%);
  }
  .above:has(.stack) {
    flex-grow: 1.45;
  }
  .what-if .code {
    flex-grow: 2;
  }
  .tree {
    flex-grow: 1.2;
  }
  .flawless .diagnosis {
    flex-grow: 0.45;
  }
  .below .towers {
    flex-grow: 1.85;
  }
  /* With no towers, the output leaves most of their room to the tree. */
  .middle:not(:has(.towers)) .above {
    flex-grow: 2.4;
  }
  .counting {
    min-width: 21rem;
  }
  .tabs {
    flex: none;
    gap: 0;
    overflow-x: auto;
  }
  .tabs > :global(*) {
    flex: 1 0 auto;
  }
  .output {
    min-width: min(15rem, 50%);
  }
  .tabbed {
    flex-direction: column;
    flex-grow: 1.45;
    gap: 0.2rem;
  }
  @media (max-width: 760px) {
    .workspace {
      flex-basis: auto;
    }
    .workspace,
    .tabbed {
      min-height: auto;
    }
    .tabbed > .view {
      min-height: 11rem;
    }
    .tabbed > .code {
      min-height: 16.2rem;
    }
    .what-if .tabbed > .code {
      min-height: 26rem;
    }
    .towers {
      min-height: 10.5rem;
    }
  }
  @media (min-width: 560px) and (max-height: 500px) {
    .workspace {
      flex-direction: row;
      min-height: 13.5rem;
    }
    .tabbed {
      flex: 1.2 1 0;
      min-height: 0;
    }
    .tabbed > .view {
      min-height: 0;
    }
    .tabs {
      --target: 2rem;
    }
  }
</style>
