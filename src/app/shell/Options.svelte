<script lang="ts">
  import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../wording';
  import SolverOptions from '../hanoi/SolverOptions.svelte';
  import type { AppState } from '../state/app.svelte';
  import { notice } from '../state/notice.svelte';
  import { settings, THEMES } from '../state/settings.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Popup from '../ui/Popup.svelte';

  const { app, onclose }: { app: AppState; onclose: () => void } = $props();
  const words = $derived(settings.words.controls.options);

  function chooseLanguage(language: Language): void {
    settings.choose({ language });
    settings.fetchWords().catch(notice.notFetched);
  }
</script>

<Popup title={words.title} place="top" {onclose}>
  {#if app.mode === 'debug' || app.mode === 'puzzle'}
    <SolverOptions session={app.debug.session} />
  {/if}
  <Check
    label={words.labelFuture}
    checked={settings.choices.labelFuture}
    onchange={(labelFuture) => settings.choose({ labelFuture })}
  />
  <div class="fields">
    <Choice
      label={words.language}
      value={settings.choices.language ?? settings.words.language}
      options={LANGUAGES}
      textOf={(language) => LANGUAGE_NAMES[language]}
      onchoose={chooseLanguage}
    />
    <Choice
      label={words.theme}
      value={settings.choices.theme}
      options={THEMES}
      textOf={(theme) => words.themes[theme]}
      onchoose={(theme) => settings.choose({ theme })}
    />
  </div>
</Popup>
