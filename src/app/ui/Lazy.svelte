<script lang="ts" generics="Given extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import type { OnDemand } from '../state/edition';
  import { notice } from '../state/notice.svelte';

  interface Props {
    load: OnDemand<Given> | undefined;
    props: Given;
    onfail?: () => void;
  }

  const { load, props: given, onfail }: Props = $props();
  let Loaded = $state.raw<Component<Given>>();

  $effect(() => {
    load?.().then(
      (module) => (Loaded = module.default),
      () => {
        notice.notFetched();
        onfail?.();
      },
    );
  });
</script>

{#if Loaded}<Loaded {...given} />{/if}
