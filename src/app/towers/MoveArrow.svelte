<script lang="ts">
  import type { TowersLayout } from '../../drawing/towers';
  import type { StatedMove } from '../../hanoi/rules';

  const RISE = 22;

  const { layout, move, illegal }: { layout: TowersLayout; move: StatedMove; illegal?: boolean } =
    $props();
  const y = $derived(Math.max(layout.pegTop - 6, RISE));
  /** A peg that does not exist has no place, and the arrow then shrinks to a mark. */
  const [start, end] = $derived(
    [move.from ?? move.to, move.to ?? move.from].map((peg) => layout.pegs[peg ?? 1]?.x ?? 0) as [
      number,
      number,
    ],
  );
  const middle = $derived((start + end) / 2);
  const side = $derived(Math.sign(end - start));
</script>

<g class={{ illegal }} aria-hidden="true">
  {#if side !== 0}
    <path
      d="M{start + 8 * side},{y}Q{middle},{y - RISE * 1.2} {end - 8 * side},{y}"
      stroke-dasharray={illegal ? '6 5' : undefined}
    />
    <path d="M{end - 8 * side},{y}m{-8 * side},-9l{8 * side},9l{-12 * side},3" />
  {/if}
  {#if illegal}
    <circle cx={middle} cy={y - RISE * 0.55} r="9" />
    <path class="cross" d="M{middle - 3.5},{y - RISE * 0.55 - 3.5}l7,7m0,-7l-7,7" />
  {/if}
</g>

<style>
  g {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .illegal {
    stroke: var(--danger);
  }
  circle {
    fill: var(--danger);
    stroke: none;
  }
  .cross {
    stroke: var(--surface);
  }
</style>
