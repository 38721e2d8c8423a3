<script lang="ts">
  import type { Mark } from '../../drawing/marks';

  const { marks }: { marks: readonly Mark[] } = $props();
  const styleOf = ({ paint }: Mark): string | undefined =>
    paint &&
    Object.entries(paint)
      .map((entry) => entry.join(':'))
      .join(';');
</script>

{#each marks as mark, index (index)}
  {#if mark.shape === 'box'}
    <rect
      class="mark {mark.roles.join(' ')}"
      style={styleOf(mark)}
      x={mark.x}
      y={mark.y}
      width={mark.width}
      height={mark.height}
      rx={mark.radius}
    />
  {:else if mark.shape === 'label'}
    <text
      class="mark {mark.roles.join(' ')}"
      style={styleOf(mark)}
      x={mark.x}
      y={mark.y}
      font-size={mark.size}
    >
      {mark.text}
    </text>
  {:else}
    <path class="mark {mark.roles.join(' ')}" style={styleOf(mark)} d={mark.d} />
  {/if}
{/each}
