<script lang="ts">
  import { settings } from '../state/settings.svelte';

  const WIDTH = 270;
  const HEIGHT = 84;
  const PLOT = { left: 8, right: 196, top: 10, bottom: 66 };
  /** With fewer, the two lines have hardly parted. */
  const MIN_DISKS = 5;

  const { disks, label }: { disks: number; label: string } = $props();
  const words = $derived(settings.words.teaching.counting);
  const last = $derived(Math.max(disks, MIN_DISKS));
  const xOf = (n: number): number => PLOT.left + ((PLOT.right - PLOT.left) * (n - 1)) / (last - 1);
  const yOf = (count: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * count) / (2 ** last - 1);
  const curves = $derived([
    { name: 'moves', text: words.plotMoves, of: (n: number) => 2 ** n - 1 },
    { name: 'depth', text: words.plotDepth, of: (n: number) => n },
  ]);
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={label}>
  <path class="axis" d="M{PLOT.left},{PLOT.bottom}H{PLOT.right}" />
  {#each curves as { name, text, of } (name)}
    <g class={name}>
      <polyline
        points={Array.from({ length: last }, (_, n) => `${xOf(n + 1)},${yOf(of(n + 1))}`).join(' ')}
      />
      <circle cx={xOf(disks)} cy={yOf(of(disks))} r="3.5" />
      <text x={PLOT.right + 8} y={yOf(of(last)) + 4}>{text}</text>
    </g>
  {/each}
  <text class="tick" x={Math.max(xOf(disks), 20)} y={HEIGHT - 2}>n = {disks}</text>
</svg>

<style>
  svg {
    flex: none;
    width: min(100%, 19.3rem);
    font-size: 13px;
  }
  .axis {
    stroke: var(--line);
  }
  g {
    fill: currentColor;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .moves {
    color: var(--success);
  }
  .depth {
    color: var(--accent);
    stroke-dasharray: 5 3;
  }
  .tick {
    fill: var(--muted);
    text-anchor: middle;
  }
</style>
