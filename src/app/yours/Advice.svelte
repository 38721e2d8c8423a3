<script lang="ts">
  import { LANGUAGES } from '../../engines/languages';
  import {
    FOREIGN_NAMES,
    foreignLanguageOf,
    likelyLanguageOf,
    type ForeignLanguage,
  } from '../../engines/recognise';
  import { repairTypography } from '../../engines/typography';
  import type { Problem } from '../../trace/refusal';
  import { explain } from '../../wording';
  import type { ModeProps } from '../state/edition';
  import type { Program } from '../state/programs.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  interface Props extends ModeProps {
    problem: Problem | undefined;
    onrun: () => void;
  }

  const { app, problem, onrun }: Props = $props();
  const words = $derived(settings.words.yours);
  const { draft } = $derived(app.code);
  const { code, language } = $derived(draft.program);
  const foreign = $derived(foreignLanguageOf(code));

  function matchIn(code: ForeignLanguage): void {
    settings.choose({ code });
    app.debug.session.change({ whatIf: true });
    app.enter('debug');
  }

  function runWith(change: Partial<Program>): void {
    draft.edit(change);
    onrun();
  }
</script>

{#if foreign}
  <div class="row">
    <p role="alert">{words.foreign(FOREIGN_NAMES[foreign])}</p>
    <Button
      label={words.checkPrinted}
      look="outlined"
      onclick={() => (app.code.showsList = true)}
    />
    <Button
      label={words.matchIt(FOREIGN_NAMES[foreign])}
      look="outlined"
      onclick={() => matchIn(foreign)}
    />
  </div>
{:else if problem}
  {const isSyntax = $derived(problem.code === 'syntax-error')}
  {const { found, repaired } = $derived(repairTypography(isSyntax ? code : '', language))}
  {const likely = $derived(isSyntax ? likelyLanguageOf(code) : undefined)}
  <div class="row refusal">
    <p role="alert">
      {explain(problem, settings.words)}
      {#if found.length > 0}
        {words.pasted(
          new Intl.ListFormat(settings.words.language).format(
            found.map((kind) => words.lookalikes[kind]),
          ),
        )}
      {/if}
    </p>
    {#if found.length > 0}
      <Button label={words.repair} look="outlined" onclick={() => draft.edit({ code: repaired })} />
    {:else if likely && likely !== language && likely !== LANGUAGES[language].engine}
      <Button
        label={words.switchTo(LANGUAGES[likely].name)}
        look="outlined"
        onclick={() => runWith({ language: likely })}
      />
    {/if}
  </div>
{/if}

<style>
  div {
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--highlight);
  }
  .refusal {
    background: var(--danger-soft);
  }
  p {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
  }
</style>
