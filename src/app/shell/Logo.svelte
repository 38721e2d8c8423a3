<script lang="ts">
  import { SWATCHES } from '../../drawing/palette';
</script>

<h1>
  <svg viewBox="0 0 32 32" aria-hidden="true">
    {#each [1, 2, 3] as disk (disk)}
      {const width = $derived(3 + 9 * disk)}
      <rect
        x={16 - width / 2}
        y={8.5 * disk - 5}
        {width}
        height="7"
        rx="3.5"
        fill={SWATCHES[disk]?.fill}
      />
    {/each}
  </svg>
  <span>Impera</span>
</h1>

<style>
  h1 {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0 0.3rem;
    font-size: 1.3rem;
    letter-spacing: -0.01em;
  }
  svg {
    width: 1.6rem;
  }
  @media (max-width: 480px), (max-width: 760px) and (max-height: 500px) {
    span {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }
</style>
