<script lang="ts">
  import { swatchOf } from '../../drawing/colours';
  import type { DiskBox } from '../../drawing/towers';

  interface Props {
    box: DiskBox;
    dimmed: boolean;
    moved: boolean;
    misnamed: boolean;
  }

  /** Thin disks overlap by this much, or the peg would show between them. */
  const SEAM = 0.5;

  const { box, dimmed, moved, misnamed }: Props = $props();
  const swatch = $derived(swatchOf(box.disk));
</script>

<g data-disk={box.disk} class={{ dimmed, moved, misnamed }}>
  <rect
    class={{ thin: !box.numbered }}
    x={box.x - box.width / 2}
    y={box.y}
    width={box.width}
    height={box.numbered ? box.height : box.height + SEAM}
    rx={box.height / 2.4}
    style:--colour={swatch.fill}
  />
  {#if box.numbered}
    <text x={box.x} y={box.y + box.height / 2} fill={swatch.ink}>{box.disk}</text>
  {/if}
</g>

<style>
  rect {
    fill: var(--colour);
    stroke: var(--surface);
  }
  .thin {
    stroke: none;
  }
  .dimmed rect {
    fill: color-mix(in srgb, var(--colour) 26%, var(--surface));
  }
  .dimmed text {
    fill: var(--muted);
  }
  .moved rect {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .misnamed rect {
    stroke: var(--danger);
    stroke-width: 3;
    stroke-dasharray: 6 3;
  }
</style>
