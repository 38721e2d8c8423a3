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
    <span class={{ fresh: marked && fresh }}>{`${name}=${value} `}</span>
  {/each}
</code>

<style>
  code {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.6ch;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .fresh {
    color: var(--ink);
    font-weight: 700;
  }
</style>
