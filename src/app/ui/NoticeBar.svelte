<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from './Button.svelte';
</script>

{#if notice.text}
  <div class={{ refusal: notice.isError }}>
    <p role="alert">{notice.text}</p>
    <Button
      label={settings.words.controls.close}
      icon={X}
      text="never"
      onclick={() => notice.clear()}
    />
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 300;
    inset: 0.4rem 0 auto;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: fit-content;
    max-width: min(52rem, 100% - 1rem);
    margin: auto;
    padding: 0.3rem 0.3rem 0.3rem 0.9rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-soft);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  .refusal {
    border-color: var(--danger);
    background: var(--danger-soft);
  }
</style>
