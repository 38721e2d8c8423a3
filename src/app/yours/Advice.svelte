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
  import { looksLikeList } from './misplaced';
  import Offer from './Offer.svelte';

  interface Props extends ModeProps {
    problem: Problem | undefined;
    onrun: () => void;
  }

  const { app, problem, onrun }: Props = $props();
  const words = $derived(settings.words.yours);
  const { draft } = $derived(app.code);
  const { code, language } = $derived(draft.program);
  const foreign = $derived(foreignLanguageOf(code));

  const isList = $derived(looksLikeList(code));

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
  <Offer text={words.foreign(FOREIGN_NAMES[foreign])}>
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
  </Offer>
{:else if isList}
  <Offer text={words.looksLikeList}>
    <Button
      label={words.moveTo(words.list)}
      look="outlined"
      onclick={() => app.code.editList(code)}
    />
  </Offer>
{:else if problem}
  {const isSyntax = $derived(problem.code === 'syntax-error')}
  {const { found, repaired } = $derived(repairTypography(isSyntax ? code : '', language))}
  {const likely = $derived(isSyntax ? likelyLanguageOf(code) : undefined)}
  {const lookalikes = $derived(
    new Intl.ListFormat(settings.words.language).format(
      found.map((kind) => words.lookalikes[kind]),
    ),
  )}
  <Offer
    isRefusal
    text="{explain(problem, settings.words)} {lookalikes && words.pasted(lookalikes)}"
  >
    {#if found.length > 0}
      <Button label={words.repair} look="outlined" onclick={() => draft.edit({ code: repaired })} />
    {:else if likely && likely !== language && likely !== LANGUAGES[language].engine}
      <Button
        label={words.switchTo(LANGUAGES[likely].name)}
        look="outlined"
        onclick={() => runWith({ language: likely })}
      />
    {/if}
  </Offer>
{/if}
