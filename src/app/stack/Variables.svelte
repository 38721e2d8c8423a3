<script lang="ts">
  import type { Variable } from '../../trace/variables';

  interface Props {
    variables: readonly Variable[];
    /** Whether to point out the ones that this step changed. */
    marked: boolean;
  }

  const { variables, marked }: Props = $props();
</script>

<code>
  {#each variables as { name, value, fresh } (name)}
    <span class={{ fresh: marked && fresh, spaced: String(value).includes(' ') }}>
      {`${name}=${value} `}
    </span>
  {/each}
</code>

<style>
  code {
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  span {
    margin-right: 0.6ch;
  }
  /* A list moves to the next line whole, if it fits there. */
  .spaced {
    display: inline-block;
    margin-right: 1.6ch;
  }
  .fresh {
    color: var(--ink);
    font-weight: 700;
  }
</style>
