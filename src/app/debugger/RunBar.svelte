<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { failingStep } from '../../analysis/failure';
  import { RESULT_IS_WRONG } from '../../subjects/search';
  import { searchWith } from '../diagnosis/searching';
  import type { AppState } from '../state/app.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  const { app, session, children }: { app: AppState; session: Session; children: Snippet } =
    $props();
  const words = $derived(settings.words.yours);
  const { trace, subject } = $derived(session.run);
  const reason = $derived(session.veil ? 'finished' : trace.ending.reason);
  const summary = $derived.by(() => {
    if (session.veil?.hidesTotals) return undefined;
    return subject.unread && reason === 'finished'
      ? words.reading.noVerdict
      : subject.summary?.(settings.words);
  });
  /** The last of thousands of frames tells less than the first that goes astray. */
  const runaway = $derived(
    subject.findings.find(
      ({ kind }) => reason !== 'exception' && (kind === 'no-progress' || kind === 'base-missed'),
    ),
  );
  const phone = new MediaQuery('max-width: 679px');
  const text = $derived(phone.current && summary ? 'never' : 'always');
  let isWhole = $state(false);
</script>

<div class={{ failed: reason !== 'finished' }}>
  {#if app.edition.yourCode}
    <Button
      label={words.edit}
      icon={Pencil}
      {text}
      look="outlined"
      onclick={() => (app.code.editing = true)}
    />
  {/if}
  {#if summary}
    <p role={reason === 'finished' ? undefined : 'alert'}>
      <!-- A phone has room for two lines, and a tap shows the rest. -->
      {#if phone.current}
        <button type="button" aria-expanded={isWhole} onclick={() => (isWhole = !isWhole)}>
          <span>{summary}</span>
        </button>
      {:else}{summary}{/if}
    </p>
  {/if}
  {#if reason !== 'finished'}
    <Button
      label={words.goThere}
      icon={phone.current ? Crosshair : undefined}
      {text}
      look="link"
      onclick={() => session.goTo(runaway?.step ?? failingStep(trace))}
    />
  {/if}
  {#if subject.search && !session.verdicts && !session.quiz}
    <Button
      label={settings.words.diagnosis.isWrong}
      icon={Bug}
      look="outlined"
      {text}
      onclick={() => searchWith(session, [RESULT_IS_WRONG])}
    />
  {/if}
  {@render children()}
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
  button {
    display: block;
    font-size: var(--small);
    line-height: 1.25;
    text-align: start;
  }
  [aria-expanded='false'] span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @media (max-width: 679px) {
    div {
      flex-wrap: wrap;
      row-gap: 0.15rem;
    }
    p {
      flex: 1 1 0;
    }
  }
  .failed {
    background: var(--danger-soft);
    color: var(--ink);
  }
</style>
