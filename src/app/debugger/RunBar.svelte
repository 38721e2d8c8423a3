<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { failingStep } from '../../analysis/failure';
  import type { AppState } from '../state/app.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  const { app, session }: { app: AppState; session: Session } = $props();
  const words = $derived(settings.words.yours);
  const { trace, subject } = $derived(session.run);
  const reason = $derived(trace.ending.reason);
</script>

<div class={{ failed: reason !== 'finished' }}>
  {#if app.edition.yourCode}
    <Button
      label={words.edit}
      icon={Pencil}
      look="outlined"
      onclick={() => (app.code.editing = true)}
    />
  {/if}
  {#if subject.summary}
    <p role={reason === 'finished' ? undefined : 'alert'}>{subject.summary(settings.words)}</p>
  {/if}
  {#if reason !== 'finished'}
    <Button label={words.goThere} look="link" onclick={() => session.goTo(failingStep(trace))} />
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    border-radius: 0.45rem;
    color: var(--muted);
  }
  p {
    overflow-wrap: anywhere;
  }
  .failed {
    background: var(--danger-soft);
    color: var(--ink);
  }
</style>
