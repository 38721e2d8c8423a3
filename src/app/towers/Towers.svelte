<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { shorten, textWidth } from '../../drawing/text';
  import { BUSY_DISKS, enlarged, layOutTowers, lift, type DiskBox } from '../../drawing/towers';
  import type { PegNames, StatedMove, Towers } from '../../hanoi/rules';
  import { settings } from '../state/settings.svelte';
  import { Room } from '../ui/room.svelte';
  import { steadyRows } from '../ui/steady';
  import Disk from './Disk.svelte';
  import MoveArrow from './MoveArrow.svelte';
  import { Flights } from './travel';

  interface Props {
    towers: Towers;
    pegs: PegNames;
    /** Under each peg's name, left to right. */
    roles?: readonly (string | undefined)[];
    /** Larger disks than this are dimmed. */
    brightUpTo?: number;
    /** The disk that has just moved. */
    moved?: number;
    /** A disk that a move names, but that is not the one on top. */
    misnamed?: number;
    /** A disk in the hand: above its peg, or at a point given in fractions of the drawing. */
    held?: { disk: number; at?: { x: number; y: number } };
    /** A move to point out without making it. */
    arrow?: StatedMove & { illegal?: boolean };
  }

  const {
    towers,
    pegs,
    roles,
    brightUpTo = Infinity,
    moved,
    misnamed,
    held,
    arrow,
  }: Props = $props();
  const room = new Room();
  const flights = new Flights();
  const size = $derived(enlarged(room.size, towers.flat().length));
  const { width, height } = $derived(size);
  const layout = $derived(
    held ? lift(layOutTowers(towers, size), size, held.disk, held.at) : layOutTowers(towers, size),
  );
  const steady = steadyRows<DiskBox>('disk');
  const disks = $derived(steady(layout.disks));
  /** Long names take a smaller type, and leave the roles a line of their own. */
  const stacked = $derived(pegs.some((name) => textWidth(name, 15) + 50 > width / 3));
  const nameLength = $derived(Math.max(Math.floor(width / 3 / 7), 3));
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

{#snippet pile(disks: DiskBox[])}
  {#each disks as box (box.disk)}
    {const dimmed = $derived(box.disk > brightUpTo)}
    {const hasMoved = $derived(box.disk === moved)}
    <Disk {box} {dimmed} moved={hasMoved} misnamed={box.disk === misnamed} />
  {/each}
{/snippet}

<div bind:this={drawing} {@attach room.attachment}>
  {#if height > 0}
    <!-- Apart, so that the browser need not go through the large disks when a small one changes. -->
    <svg viewBox="0 0 {width} {height}" aria-hidden="true" font-size={layout.fontSize}>
      <rect class="wood" x="8" y={layout.floor} width={Math.max(width - 16, 0)} height="4" rx="2" />
      {#each layout.pegs as { peg, x } (peg)}
        <path class="peg" d="M{x},{layout.floor}V{layout.pegTop}" />
      {/each}
      {@render pile(disks.slice(0, -BUSY_DISKS))}
    </svg>
    <svg viewBox="0 0 {width} {height}" role="presentation">
      {#each layout.pegs as { peg, x } (peg)}
        <g role="img" aria-label={settings.words.views.towers.peg(pegs[peg], towers[peg])}>
          <!-- Unpainted: it makes a screen reader's outline take in the whole peg. -->
          <path d="M{x},{layout.floor}V{layout.pegTop}" />
          {#if stacked}
            <text class="name small" {x} y={layout.floor + 11}>
              {shorten(pegs[peg], nameLength)}
            </text>
            <text class="role" {x} y={layout.floor + 23}>{roles?.[peg]}</text>
          {:else}
            <text class="name" {x} y={layout.floor + 17}>
              {pegs[peg]}<tspan class="role" dx="7">{roles?.[peg]}</tspan>
            </text>
          {/if}
        </g>
      {/each}
      <g aria-hidden="true" font-size={layout.fontSize}>
        {@render pile(disks.slice(-BUSY_DISKS))}
        {#each layout.pegs as { peg, x, squeezed } (peg)}
          {#if squeezed}
            <rect class="count" x={x - 17} y={squeezed.y - 7} width="34" height="14" rx="7" />
            <text class="count" {x} y={squeezed.y}>+{squeezed.count}</text>
          {/if}
        {/each}
      </g>
      {#if arrow}<MoveArrow {layout} move={arrow} illegal={arrow.illegal} />{/if}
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
  }
  svg :global(text) {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .wood {
    fill: var(--outline);
  }
  .peg {
    stroke: var(--outline);
    stroke-width: 4;
    stroke-linecap: round;
  }
  .name {
    fill: var(--ink);
    font-size: 15px;
  }
  .small {
    font-size: 12px;
  }
  svg .role {
    fill: var(--accent);
    font: 600 13px var(--mono);
  }
  rect.count {
    fill: var(--surface);
    stroke: var(--outline);
  }
  text.count {
    fill: var(--ink);
    font-size: 12px;
  }
</style>
