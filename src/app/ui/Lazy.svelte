<script lang="ts" generics="Given extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import type { OnDemand } from '../state/edition';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from './Button.svelte';

  interface Props {
    load: OnDemand<Given> | undefined;
    props: Given;
    /** Closes a part that is tried again by opening it again. Any other gets a button. */
    onfail?: () => void;
  }

  const { load, props: given, onfail }: Props = $props();
  const { controls, hosting } = $derived(settings.words);
  let Loaded = $state.raw<Component<Given>>();
  let failures = $state(0);

  function fail(): void {
    if (!onfail) return void failures++;
    notice.notFetched();
    onfail();
  }

  function fetchPart(): void {
    load?.().then((module) => (Loaded = module.default), fail);
  }

  $effect(fetchPart);
</script>

{#if Loaded}
  <Loaded {...given} />
{:else if failures > 0}
  <div>
    <p role="alert">
      {controls.notFetched}
      {#if failures > 1}{hosting.mayBeUpdated}{/if}
    </p>
    <Button label={hosting.tryAgain} look="primary" onclick={fetchPart} />
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 0.8rem;
    max-width: 30rem;
    margin: 4rem auto;
    text-align: center;
  }
  /* The button stays under the pointer when the text grows. */
  p {
    order: 1;
  }
</style>
