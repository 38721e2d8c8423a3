<script lang="ts">
  import { LANGUAGES, type ProgramLanguage } from '../../engines/languages';
  import { betterScriptFor, FOREIGN_NAMES, isForeign } from '../../engines/recognise';
  import type { ForeignLanguage, KnownLanguage } from '../../engines/recognise';
  import { repairTypography } from '../../engines/typography';
  import type { Problem } from '../../trace/refusal';
  import { explain } from '../../wording';
  import type { ModeProps } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { looksLikeHanoi, looksLikeList } from './misplaced';
  import Offer from './Offer.svelte';

  interface Props extends ModeProps {
    problem: Problem | undefined;
    /** The language that the code is plainly in, if that is not the chosen one. */
    other: KnownLanguage | undefined;
    /** The code's language, if only the command can run it. */
    byCommand: ProgramLanguage | undefined;
    onrun: () => void;
  }

  const { app, problem, other, byCommand, onrun }: Props = $props();
  const words = $derived(settings.words.yours);
  const { draft } = $derived(app.code);
  const { code, language } = $derived(draft.program);
  const isSyntax = $derived(problem?.code === 'syntax-error');
  // Where no compiler runs in the page, there is no error to wait for.
  const { found, repaired } = $derived(
    repairTypography(isSyntax || byCommand ? code : '', byCommand ?? language),
  );
  const misprints = $derived.by(() => {
    const kinds = found.map((kind) => words.lookalikes[kind]);
    const listed = new Intl.ListFormat(settings.words.language).format(kinds);
    return listed && words.pasted(listed);
  });

  function matchIn(code: ForeignLanguage): void {
    settings.choose({ code });
    app.debug.session.change({ whatIf: true });
    app.enter('debug');
  }

  function switchTo(language: ProgramLanguage): void {
    draft.edit({ language });
    onrun();
  }
</script>

{#snippet repair()}
  <Button
    label={words.repair}
    look="outlined"
    onclick={() => draft.edit({ code: repaired, language: byCommand ?? language })}
  />
{/snippet}

{#snippet switcher(to: ProgramLanguage)}
  {const { name, needsCommand } = $derived(LANGUAGES[to])}
  <Button
    label={(needsCommand ? words.choose : words.switchTo)(name)}
    look="outlined"
    onclick={() => switchTo(to)}
  />
{/snippet}

{#if other && isForeign(other)}
  {const name = $derived(FOREIGN_NAMES[other])}
  {const isHanoi = $derived(looksLikeHanoi(code))}
  <Offer text="{words.foreign(name)} {isHanoi ? words.ifHanoi : words.rewrite}">
    {#if isHanoi}
      <Button
        label={words.checkPrinted}
        look="outlined"
        onclick={() => (app.code.showsList = true)}
      />
      <Button label={words.matchIt(name)} look="outlined" onclick={() => matchIn(other)} />
    {/if}
  </Offer>
{:else if byCommand && misprints}
  <Offer text={misprints}>{@render repair()}</Offer>
{:else if other}
  <!-- One compiler's complaint about its sibling language is still worth reading. -->
  {const complaint = $derived(
    problem && LANGUAGES[language].isCompiled ? explain(problem, settings.words) : '',
  )}
  <Offer text="{words.looksLike(LANGUAGES[other].name)} {complaint}">
    {@render switcher(other)}
  </Offer>
{:else if looksLikeList(code)}
  <Offer text={words.looksLikeList}>
    <Button
      label={words.moveTo(words.list)}
      look="outlined"
      onclick={() => app.code.editList(code)}
    />
  </Offer>
{:else if problem}
  {const better = $derived(isSyntax ? betterScriptFor(code, language) : undefined)}
  <Offer isRefusal text="{explain(problem, settings.words)} {misprints}">
    {#if misprints}{@render repair()}{:else if better}{@render switcher(better)}{/if}
  </Offer>
{/if}
