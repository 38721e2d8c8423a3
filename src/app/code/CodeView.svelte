<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import UnfoldVertical from '@lucide/svelte/icons/unfold-vertical';
  import { CODE_LANGUAGE_NAMES, CODE_LANGUAGES } from '../../hanoi/listings/listing';
  import WhatIf from '../diagnosis/WhatIf.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import { copyText } from '../ui/clipboard';
  import Panel from '../ui/Panel.svelte';
  import Listing from './Listing.svelte';
  import { marksOf } from './marks';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.views.code);
  const marks = $derived(marksOf(session, settings.words));
  let unfolded = $state(false);

  function toggleBreakpoint(line: number): void {
    const site = session.sheet.sites.find((site) => session.sheet.lineOf(site) === line);
    if (site !== undefined) session.toggleBreakpoint(site);
  }
</script>

<Panel title={settings.words.views.names.code}>
  {#snippet actions()}
    {#if session.run.setup}
      <Choice
        bare
        label={words.language}
        value={settings.code}
        options={CODE_LANGUAGES}
        textOf={(code) => (code === 'pseudocode' ? words.pseudocode : CODE_LANGUAGE_NAMES[code])}
        onchoose={(code) => settings.choose({ code })}
      />
      {#if !session.run.reconstructed}
        <Button
          label={settings.words.diagnosis.whatIf.title}
          icon={FlaskConical}
          text="never"
          aria-pressed={session.arrangement.whatIf}
          onclick={() => (session.arrangement.whatIf = !session.arrangement.whatIf)}
        />
      {/if}
      <Button
        label={words.wholeProgram}
        icon={UnfoldVertical}
        text="never"
        aria-pressed={unfolded}
        onclick={() => (unfolded = !unfolded)}
      />
    {/if}
    <Button
      label={words.copy}
      icon={Copy}
      text="never"
      onclick={() => copyText(session.sheet.text)}
    />
  {/snippet}
  <Listing
    sheet={session.sheet}
    {marks}
    label={words.program}
    {unfolded}
    ongutter={toggleBreakpoint}
  />
  {#if session.run.setup && session.arrangement.whatIf}
    <WhatIf {session} setup={session.run.setup} />
  {/if}
</Panel>
