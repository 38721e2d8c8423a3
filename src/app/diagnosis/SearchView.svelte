<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { verdictOn, type Answer } from '../../analysis/wrong-call/search';
  import type { Recorded } from '../../analysis/wrong-call/surroundings';
  import { LANGUAGES } from '../../engines/languages';
  import { cardOf, ownLinesOf } from '../../subjects/program/call-card';
  import { explainOpinion } from '../../subjects/program/comparison';
  import { keysOf } from '../../trace/names';
  import { wrongCallWording } from '../../wording/wrong-calls';
  import type { ModeProps } from '../state/edition';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import CallCard from './CallCard.svelte';
  import { consultationOf } from './consultation.svelte';
  import { searchWith } from './searching';
  import Verdicts from './Verdicts.svelte';

  const { app, session }: ModeProps & { session: Session } = $props();
  const wording = $derived(wrongCallWording(settings.words));
  const words = $derived(wording.asking);
  const trace = $derived(session.run.trace as Recorded);
  const verdicts = $derived(session.verdicts ?? []);
  const search = $derived(session.scene.search);
  const asked = $derived(search?.asked);
  const consultation = $derived(consultationOf(trace));
  const { isBusy } = $derived(consultation);
  const opinion = $derived(asked && !isBusy ? consultation.judge?.saidOf(asked) : undefined);
  const note = $derived(asked && explainOpinion(asked, opinion, settings.words));
  const { program } = $derived(app.code);
  const canRun = $derived(
    app.edition.referenceDialog && program && !LANGUAGES[program.language].needsCommand,
  );
  let isChoosing = $state(false);
  const onclose = (): void => void (isChoosing = false);

  /** The button that began the search is gone. */
  function takeLostFocus(card: HTMLElement): void {
    if (document.activeElement === document.body) card.focus({ preventScroll: true });
  }

  function answer(answer: Answer, { detail }: MouseEvent): void {
    // The second click of a double one would answer a question that has not been read.
    if (!asked || isBusy || detail > 1) return;
    searchWith(session, [...verdicts, verdictOn(asked, answer)]);
    void consultation.goOn(session);
  }
</script>

<div class="search">
  <div role="status" tabindex="-1" {@attach takeLostFocus}>
    {#if isBusy}
      <p>{words.consulting}</p>
    {:else if search && asked}
      <p class="hint">{words.progress(verdicts.length, search.left)}</p>
      <CallCard card={cardOf(trace, asked)} />
      {#if note}<p>{note}</p>{/if}
      <p class="question">{words.question}</p>
    {:else if search?.culprit}
      <p>{wording.ownLines(ownLinesOf(search.culprit), search.culprit.totals.calls > 1n)}</p>
    {/if}
  </div>
  {#if asked}
    <div class="row answers">
      {#each keysOf(words.answers) as name (name)}
        <Button
          label={words.answers[name]}
          look="outlined"
          idle={isBusy}
          onclick={(event) => answer(name, event)}
        />
      {/each}
    </div>
  {/if}
  <div class="row">
    <Button
      label={words.undo}
      icon={Undo}
      idle={verdicts.length < 2}
      onclick={() => verdicts.length > 1 && searchWith(session, verdicts.slice(0, -1))}
    />
    {#if canRun}
      <Button
        label={words.byReference}
        look="link"
        aria-haspopup="dialog"
        idle={isBusy}
        onclick={() => (isChoosing = !isBusy)}
      />
    {/if}
    <Button
      label={words.stop}
      look="link"
      onclick={() => session.change({ verdicts: undefined })}
    />
  </div>
  <Verdicts {trace} {verdicts} ongo={(step) => session.goTo(step)} />
</div>
{#if isChoosing}
  <Lazy load={app.edition.referenceDialog} props={{ app, onclose }} onfail={onclose} />
{/if}

<style>
  [role='status'] {
    outline: none;
  }
  .search,
  [role='status'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .search {
    padding: 0.1rem 0.35rem;
  }
  .row {
    gap: 0 0.2rem;
  }
  .question,
  .answers {
    font-size: 1rem;
  }
  .answers {
    position: sticky;
    bottom: 0;
    gap: 0.3rem;
    padding: 0.15rem 0;
    background: var(--surface);
  }
  .answers > :global(button) {
    flex: 1 1 auto;
  }
</style>
