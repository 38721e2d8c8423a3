<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Question, Quiz } from '../../subjects/quiz';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { freeKey } from '../ui/keyboard';
  import Card from './Card.svelte';

  interface Props {
    session: Session;
    quiz: Quiz;
    question: Question;
    ongo: () => void;
  }

  const { session, quiz, question, ongo }: Props = $props();
  const words = $derived(settings.words.predict);
  const number = $derived(quiz.questions.indexOf(question));
  const chosen = $derived(question.answers[quiz.chosen[number] ?? -1]);
  const verdict = $derived(
    quiz.isTold ? words.theAnswer : chosen?.right ? words.right : words.wrong,
  );
  const feedback = $derived(chosen && `${verdict} ${chosen.reason(settings.words)}`);

  function choose(index: number): void {
    if (!chosen) session.answer(index);
  }
</script>

<svelte:window onkeydown={(event) => choose(Number(freeKey(event)) - 1)} />

<Card topic={chosen ?? question}>
  <p role="status">
    {#if !quiz.only}<span class="hint">
        {words.progress(quiz.typed.length + number + 1, quiz.count)}
      </span>{/if}
    {feedback ?? question.text(settings.words)}
  </p>
  <div class={['row', { answered: chosen }]}>
    {#each question.answers as answer, index (index)}
      {const right = $derived(chosen !== undefined && answer.right)}
      <button
        type="button"
        class={{ right, wrong: answer === chosen && !right }}
        aria-disabled={chosen !== undefined}
        aria-keyshortcuts={String(index + 1)}
        onclick={() => choose(index)}
      >
        {#if right}
          <Check size="1.2em" role="img" aria-label={words.theAnswer} />
        {:else if answer === chosen}
          <X size="1.2em" aria-hidden="true" />
        {:else}
          <kbd aria-hidden="true">{index + 1}</kbd>
        {/if}
        {answer.text(settings.words, session.sheet)}
      </button>
    {/each}
    {#if chosen}
      <Button
        label={words.goOn}
        look="primary"
        {@attach (button: HTMLElement) => button.focus({ preventScroll: true })}
        onclick={ongo}
      />
    {/if}
  </div>
</Card>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: var(--target);
    padding: 0 0.6rem;
    border: 1px solid var(--outline);
    border-radius: 0.45rem;
    text-align: start;
  }
  button[aria-disabled='false']:hover {
    background: var(--accent-soft);
  }
  button > :global(svg),
  kbd {
    flex: none;
  }
  kbd {
    width: 1.2rem;
    margin-right: 0.2rem;
    border: 1px solid var(--outline);
    border-bottom-width: 2px;
    border-radius: 0.25rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--small);
    line-height: 1.15;
    text-align: center;
  }
  .answered kbd {
    visibility: hidden;
  }
  .right {
    border-color: var(--success);
    background: var(--success-soft);
    color: var(--success);
  }
  .wrong {
    border-color: var(--danger);
    background: var(--danger-soft);
    color: var(--danger);
  }
  @media (max-width: 760px) {
    .row {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    button {
      gap: 0.25rem;
      padding: 0 0.35rem;
      font-size: 0.9rem;
      line-height: 1.15;
      overflow-wrap: anywhere;
    }
    kbd {
      display: none;
    }
    /* The explanation takes the room of the answers that it is not about. */
    .answered {
      grid-template: auto auto / 1fr auto;
      gap: 0.15rem 0.3rem;
    }
    .answered button {
      grid-column: 1;
      min-height: 1.5rem;
    }
    .answered:not(:has(.wrong)) .right {
      grid-row: 1 / 3;
    }
    .answered > :global(.primary) {
      grid-area: 1 / 2 / 3;
    }
    .answered button:not(.right, .wrong) {
      display: none;
    }
  }
</style>
