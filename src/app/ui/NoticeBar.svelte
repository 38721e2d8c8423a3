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
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0 0.2rem 0 0.75rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-soft);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .refusal {
    border-color: var(--danger);
    background: var(--danger-soft);
  }
</style>
