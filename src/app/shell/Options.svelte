<script lang="ts">
  import { readTemplate } from '../../hanoi/template';
  import { CATALOGUES, LANGUAGES } from '../../wording';
  import type { AppState } from '../state/app.svelte';
  import { settings, THEMES } from '../state/settings.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Popup from '../ui/Popup.svelte';
  import TextField from '../ui/TextField.svelte';
  import SolverOptions from './SolverOptions.svelte';

  const { app, onclose }: { app: AppState; onclose: () => void } = $props();
  const words = $derived(settings.words.controls.options);

  function chooseTemplate(template: string): void {
    readTemplate(template);
    settings.choose({ template: template.trim() });
  }
</script>

<Popup title={words.title} place="top" {onclose}>
  {#if app.mode === 'debug' || app.mode === 'puzzle'}
    <SolverOptions setup={app.setup} onchange={(change) => app.reconfigure(change)} />
    <TextField
      label={words.template}
      value={settings.choices.template}
      placeholder={'{move}. {from} -> {to}'}
      hint={words.templateHint}
      oncommit={chooseTemplate}
    />
  {/if}
  <Check
    label={words.labelFuture}
    checked={settings.choices.labelFuture}
    onchange={(labelFuture) => settings.choose({ labelFuture })}
  />
  <div class="fields">
    <Choice
      label={words.language}
      value={settings.language}
      options={LANGUAGES}
      textOf={(language) => CATALOGUES[language].name}
      onchoose={(language) => settings.choose({ language })}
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
