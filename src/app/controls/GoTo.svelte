<script lang="ts">
  import { readPlace } from '../../subjects/place';
  import { Attempt } from '../state/attempt.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.controls.goTo);
  const units = $derived(
    session.run.subject.moves ? (['move', 'step'] as const) : (['step'] as const),
  );
  const attempt = new Attempt();
  let unit: 'move' | 'step' = $derived(units[0]);
  let text = $state('');

  function go(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    attempt.run(() => {
      session.goTo(readPlace(session.run, { [unit]: text }) ?? session.cursor);
      session.playing = false;
      event.currentTarget.closest('dialog')?.close();
    });
  }
</script>

<form onsubmit={go}>
  <Choice
    label={words.label}
    value={unit}
    options={units}
    textOf={(unit) => words[unit]}
    onchoose={(chosen) => (unit = chosen)}
  />
  <label class="field">
    <span>{words.number}</span>
    <!-- svelte-ignore a11y_autofocus -->
    <input
      type="text"
      inputmode="numeric"
      autofocus
      aria-invalid={attempt.message !== undefined}
      bind:value={text}
    />
  </label>
  <Button type="submit" label={words.go} look="primary" />
</form>
{#if attempt.message}<p class="error" role="alert">{attempt.message}</p>{/if}

<style>
  form {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: end;
    gap: 0.4rem;
  }
</style>
