<script lang="ts">
  import { GOLD } from '../../drawing/palette';
  import { readListing } from '../../subjects/reader';
  import { untrack } from 'svelte';
  import { AUTHORING } from '../../wording/authoring';
  import Debugger from '../debugger/Debugger.svelte';
  import PuzzleBoard from '../hanoi/PuzzleBoard.svelte';
  import type { ModeProps } from '../state/edition';
  import type { Player } from '../state/lesson/player.svelte';
  import { settings } from '../state/settings.svelte';
  import { freeKey } from '../ui/keyboard';
  import Sidebar from './Sidebar.svelte';

  const { app }: ModeProps = $props();
  /** It is fetched along with this view. */
  const player = $derived(app.lesson.player as Player);
  const stop = $derived(player.place?.stop);
  const listing = $derived(stop?.view.code);

  // A note may refer to the lines of the listing that its stop was made in.
  $effect.pre(() => {
    const code = listing && readListing(listing);
    if (code) untrack(() => settings.borrow({ code }));
  });

  function takeClicker(event: KeyboardEvent): void {
    const key = freeKey(event);
    if (key !== 'PageDown' && key !== 'PageUp') return;
    event.preventDefault();
    player.go(key === 'PageDown' ? 1 : -1);
  }
</script>

<svelte:window onkeydowncapture={takeClicker} />

<div class="lesson">
  <Sidebar {app} {player} />
  <div
    class={['stage', { golden: stop?.golden }]}
    style:--gold={GOLD.fill}
    style:--gold-ink={GOLD.ink}
  >
    {#if player.game}
      <PuzzleBoard game={player.game} onchange={(game) => app.lesson.games.keep(game)} />
    {:else if stop}
      <Debugger {app} />
    {:else}
      <p>{AUTHORING[settings.words.language].howToStart}</p>
    {/if}
  </div>
</div>

<style>
  .lesson {
    display: flex;
    flex: 1;
    gap: var(--gap);
    min-height: 0;
  }
  .stage {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    min-width: 0;
    min-height: 0;
  }
  p {
    max-width: 30rem;
    margin: auto;
    padding: 1rem;
    font-size: 1.2rem;
  }
  .golden :global([data-disk] rect) {
    fill: var(--gold);
  }
  .golden :global([data-disk] text) {
    fill: var(--gold-ink);
  }
  @media (max-width: 900px) and (min-height: 501px), (max-width: 559px) {
    .lesson {
      flex-direction: column;
      gap: 0.2rem;
    }
    .stage {
      flex: 1 1 var(--stage);
      gap: 0.15rem;
      min-height: var(--stage);
      --stage: 24.5rem;
    }
  }
</style>
