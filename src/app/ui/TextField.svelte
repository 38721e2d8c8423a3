<script lang="ts">
  import { onMount } from 'svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { settings } from '../state/settings.svelte';
  import { gatheredFields, type PendingField } from './pending-fields';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    hint?: string;
    disabled?: boolean;
    /** May refuse the text. The reason is then shown, and the text stays to be mended. */
    oncommit: (text: string) => void;
  }

  const { label, value, placeholder, hint, disabled, oncommit }: Props = $props();
  const id = $props.id();
  const accepted = $derived(value);
  let text = $derived(accepted);
  /** A refusal is about the text, and goes when another value takes its place. */
  const attempt = $derived.by(() => {
    void accepted;
    return new Attempt();
  });
  /** The refused text for which the pop-up has stayed open once. */
  let held = $state<string>();
  let input: HTMLInputElement;

  const commit = (): void => attempt.run(() => oncommit(text));

  const field: PendingField = {
    settle() {
      if (text === accepted) return undefined;
      commit();
      return attempt.message === undefined ? undefined : { label, cause: attempt.message };
    },
    hold() {
      if (held === text) return false;
      held = text;
      input.focus();
      return true;
    },
  };
  const fields = gatheredFields();
  onMount(() => {
    fields?.add(field);
    return () => fields?.delete(field);
  });
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    type="text"
    bind:this={input}
    bind:value={text}
    {placeholder}
    {disabled}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-invalid={attempt.message !== undefined}
    aria-describedby="{id}-note"
    onchange={commit}
  />
  {#if attempt.message}
    <p id="{id}-note" class="error" role="alert">
      {attempt.message}{held === text ? ` ${settings.words.controls.closeAgain}` : ''}
    </p>
  {:else if hint}
    <p id="{id}-note" class="hint">{hint}</p>
  {/if}
</div>
