<script lang="ts">
  import { SWATCHES, swatchOf } from '../../drawing/palette';

  const { disk }: { disk: number } = $props();
  const swatch = $derived(SWATCHES[swatchOf(disk)]);
</script>

<span aria-hidden="true" style:background={swatch?.fill} style:color={swatch?.ink}>{disk}</span>

<style>
  span {
    display: inline-block;
    min-width: 1.35rem;
    padding: 0 0.2rem;
    border-radius: 0.7rem;
    font: 700 var(--small) / 1.35rem var(--mono);
    text-align: center;
  }
</style>
