<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { swatchOf } from '../../drawing/colours';
  import { shorten, textWidth } from '../../drawing/text';
  import { enlarged, layOutTowers, lift, type DiskBox } from '../../drawing/towers';
  import type { PegNames, StatedMove, Towers } from '../../hanoi/rules';
  import { settings } from '../state/settings.svelte';
  import { Room } from '../ui/room.svelte';
  import { steadyRows } from '../ui/steady';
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
  const steady = steadyRows<DiskBox & { dimmed: boolean; moved: boolean }>('disk');
  const disks = $derived(
    steady(
      layout.disks.map((box) => ({
        ...box,
        dimmed: box.disk > brightUpTo,
        moved: box.disk === moved,
      })),
    ),
  );
  /** Long names take a smaller type, and leave the roles a line of their own. */
  const stacked = $derived(pegs.some((name) => textWidth(name, 15) + 50 > width / 3));
  const nameLength = $derived(Math.max(Math.floor(width / 3 / 7), 3));
  let svg = $state<SVGElement>();

  $effect(() => {
    const drawn = svg;
    if (!drawn) return;
    const elementOf = (disk: number): Element | null =>
      drawn.querySelector(`[data-disk="${disk}"]`);
    flights.show(
      layout,
      elementOf,
      untrack(() => prefersReducedMotion.current),
    );
  });
</script>

<div {@attach room.attachment}>
  {#if height > 0}
    <svg bind:this={svg} viewBox="0 0 {width} {height}" role="presentation">
      <rect class="wood" x="8" y={layout.floor} width={Math.max(width - 16, 0)} height="4" rx="2" />
      {#each layout.pegs as { peg, x } (peg)}
        <g role="img" aria-label={settings.words.views.towers.peg(pegs[peg], towers[peg])}>
          <path class="peg" d="M{x},{layout.floor}V{layout.pegTop}" />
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
        {#each disks as box (box.disk)}
          {const swatch = $derived(swatchOf(box.disk))}
          <g
            data-disk={box.disk}
            class={{ dimmed: box.dimmed, moved: box.moved, misnamed: box.disk === misnamed }}
          >
            <rect
              class={{ thin: !box.numbered }}
              x={box.x - box.width / 2}
              y={box.y}
              width={box.width}
              height={box.height}
              rx={box.height / 2.4}
              style:--colour={swatch.fill}
            />
            {#if box.numbered}
              <text x={box.x} y={box.y + box.height / 2} fill={swatch.ink}>{box.disk}</text>
            {/if}
          </g>
        {/each}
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
  text {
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
  .role {
    fill: var(--accent);
    font: 600 13px var(--mono);
  }
  [data-disk] rect {
    fill: var(--colour);
    stroke: var(--surface);
  }
  [data-disk] rect.thin {
    stroke: none;
  }
  [data-disk].dimmed rect {
    fill: color-mix(in srgb, var(--colour) 26%, var(--surface));
  }
  .dimmed text {
    fill: var(--muted);
  }
  [data-disk].moved rect {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  [data-disk].misnamed rect {
    stroke: var(--danger);
    stroke-width: 3;
    stroke-dasharray: 6 3;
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
