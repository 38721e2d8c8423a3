<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { captionMarks, diskMarks, diskStates, overlayMarks } from '../../drawing/tower-marks';
  import { standMarks, type Board, type DiskState } from '../../drawing/tower-marks';
  import { BUSY_DISKS, enlarged, layOutTowers, lift } from '../../drawing/towers';
  import { settings } from '../state/settings.svelte';
  import Marks from '../ui/Marks.svelte';
  import { Room } from '../ui/room.svelte';
  import { steadyRows } from '../ui/steady';
  import { Flights } from './travel';

  interface Props {
    board: Board;
    /** A disk in the hand: above its peg, or at a point given in fractions of the drawing. */
    held?: { disk: number; at?: { x: number; y: number } };
  }

  const { board, held }: Props = $props();
  const room = new Room();
  const flights = new Flights();
  const { towers, pegs } = $derived(board);
  const count = $derived(towers.flat().length);
  const size = $derived(enlarged(room.size, count));
  const { width, height } = $derived(size);
  const layout = $derived(
    held ? lift(layOutTowers(towers, size), size, held.disk, held.at) : layOutTowers(towers, size),
  );
  const steady = steadyRows<DiskState>('disk');
  const disks = $derived(steady(diskStates(layout, board)));
  let drawing: HTMLElement;

  $effect(() => {
    if (height === 0) return;
    flights.show(
      layout,
      (disk) => drawing.querySelector(`[data-disk="${disk}"]`),
      untrack(() => prefersReducedMotion.current),
    );
  });
</script>

{#snippet pile(disks: DiskState[])}
  {#each disks as disk (disk.disk)}
    <g data-disk={disk.disk} class={{ dimmed: disk.dimmed, misnamed: disk.misnamed }}>
      <Marks marks={diskMarks(disk)} />
    </g>
  {/each}
{/snippet}

<div bind:this={drawing} {@attach room.attachment}>
  {#if height > 0}
    <!-- Apart, so that the browser need not go through the large disks when a small one changes. -->
    <svg viewBox="0 0 {width} {height}" aria-hidden="true">
      <Marks marks={standMarks(layout, width)} />
      {@render pile(disks.slice(0, -BUSY_DISKS))}
    </svg>
    <svg viewBox="0 0 {width} {height}" role="presentation">
      {#each layout.pegs as box (box.peg)}
        <g role="img" aria-label={settings.words.views.towers.peg(pegs[box.peg], towers[box.peg])}>
          <!-- Unpainted: it makes a screen reader's outline take in the whole peg. -->
          <path d="M{box.x},{layout.floor}V{layout.pegTop}" />
          <Marks marks={captionMarks(box, layout.floor, width, board)} />
        </g>
      {/each}
      <g aria-hidden="true">
        {@render pile(disks.slice(-BUSY_DISKS))}
        <Marks marks={overlayMarks(layout, board)} />
      </g>
    </svg>
  {/if}
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    font-family: var(--mono);
  }
</style>
