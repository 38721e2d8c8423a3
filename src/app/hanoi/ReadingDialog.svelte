<script lang="ts">
  import { untrack } from 'svelte';
  import { taskCorrections, type Corrections } from '../../hanoi/reading/known';
  import { correct } from '../../subjects/opening';
  import { Attempt } from '../state/attempt.svelte';
  import type { PopupProps } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Popup from '../ui/Popup.svelte';
  import CorrectionFields from './CorrectionFields.svelte';

  const { app, onclose }: PopupProps = $props();
  const words = $derived(settings.words.yours.reading);
  const { run } = untrack(() => app.session ?? app.debug.session);
  const { reading, list, program } = run.subject;
  const attempt = new Attempt();
  const read = reading && taskCorrections(reading.task);
  let corrections = $state.raw<Corrections>((list ?? program)?.corrections ?? {});

  function readAgain(event: SubmitEvent): void {
    event.preventDefault();
    attempt.run(() => {
      app.code.show(correct(run, corrections));
      onclose();
    });
  }
</script>

<Popup title={words.title} place="centre" width={32} {onclose}>
  {#if reading}
    <p class="field"><span>{words.shape}</span><code>{reading.shape}</code></p>
    {#if reading.ignored.count > 0}
      <p class="field">
        <span>{words.ignored}: {settings.words.number(reading.ignored.count)}</span>
        {#each reading.ignored.first as { line, text }, index (index)}<code>
            {line}: {text}
          </code>{/each}
      </p>
    {/if}
  {/if}
  <form onsubmit={readAgain}>
    <CorrectionFields bind:corrections {read} />
    {#if attempt.message}<p class="error" role="alert">{attempt.message}</p>{/if}
    <Button type="submit" label={words.apply} look="primary" />
  </form>
</Popup>

<style>
  form {
    display: grid;
    gap: 0.7rem;
  }
  code {
    overflow-wrap: anywhere;
  }
</style>
