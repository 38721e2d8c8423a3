<script lang="ts">
  import { Attempt } from '../state/attempt.svelte';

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
  const attempt = new Attempt();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    type="text"
    {value}
    {placeholder}
    {disabled}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-invalid={attempt.message !== undefined}
    aria-describedby="{id}-note"
    onchange={({ currentTarget }) => attempt.run(() => oncommit(currentTarget.value))}
  />
  {#if attempt.message}
    <p id="{id}-note" class="error" role="alert">{attempt.message}</p>
  {:else if hint}
    <p id="{id}-note" class="hint">{hint}</p>
  {/if}
</div>
