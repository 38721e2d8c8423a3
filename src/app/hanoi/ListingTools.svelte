<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { CODE_LANGUAGE_NAMES, CODE_LANGUAGES } from '../../hanoi/listings/listing';
  import { setupOf } from '../../subjects/solver/setup';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views.code);
</script>

{#if setupOf(session.run)}
  <Choice
    bare
    label={words.language}
    value={settings.choices.code}
    options={CODE_LANGUAGES}
    textOf={(code) => (code === 'pseudocode' ? words.pseudocode : CODE_LANGUAGE_NAMES[code])}
    onchoose={(code) => settings.choose({ code })}
  />
  {#if !session.run.subject.reconstructed}
    <Button
      label={settings.words.diagnosis.whatIf.title}
      icon={FlaskConical}
      text="never"
      aria-pressed={session.view.whatIf}
      onclick={() => session.change({ whatIf: !session.view.whatIf })}
    />
  {/if}
{/if}
