<script lang="ts">
  import type { Mark } from '../../drawing/marks';

  const { marks }: { marks: readonly Mark[] } = $props();
</script>

{#each marks as mark, index (index)}
  {#if mark.shape === 'box'}
    <rect
      class="mark {mark.roles.join(' ')}"
      x={mark.x}
      y={mark.y}
      width={mark.width}
      height={mark.height}
      rx={mark.radius}
    />
  {:else if mark.shape === 'label'}
    <text class="mark {mark.roles.join(' ')}" x={mark.x} y={mark.y} font-size={mark.size}>
      {mark.text}
    </text>
  {:else}
    <path class="mark {mark.roles.join(' ')}" d={mark.d} />
  {/if}
{/each}
