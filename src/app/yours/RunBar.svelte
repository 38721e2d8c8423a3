<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { failingStep } from '../../trace/failure';
  import { explainEnding } from '../../wording/explain-ending';
  import type { AppState } from '../state/app.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  const { app, session }: { app: AppState; session: Session } = $props();
  const words = $derived(settings.words.yours);
  const { trace, reconstructed } = $derived(session.run);
  const reason = $derived(trace.ending.reason);
</script>

<div class={{ failed: reason !== 'finished' }}>
  {#if app.edition.yourCode}
    <Button label={words.edit} icon={Pencil} look="outlined" onclick={() => app.editOwn()} />
  {/if}
  {#if reconstructed}
    <p>{words.reading.reconstructed}</p>
  {:else if trace.source.kind === 'program' && trace.source.language !== 'text'}
    <p role={reason === 'finished' ? undefined : 'alert'}>
      {explainEnding(trace, trace.source, settings.words)}
    </p>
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
