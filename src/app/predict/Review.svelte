<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Quiz, TypedQuestion } from '../../subjects/quiz';
  import { EXERCISES } from '../../wording/exercises';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';

  interface Props {
    session: Session;
    quiz: Quiz;
    questions: readonly TypedQuestion[];
  }

  const { session, quiz, questions }: Props = $props();
  const words = $derived(EXERCISES[settings.words.language].review);
  const answers = $derived(quiz.typed);
  const marked = $derived(
    questions.map((question, index) => {
      const typed = answers[index] ?? '';
      return { question, typed, isRight: question.isRight(typed) };
    }),
  );
  const open = $derived(marked[quiz.reviewed ?? -1]);
  const review = $derived(open?.question.review(open.typed));

  function goOver(reviewed: number): void {
    session.playing = false;
    session.changeRound({ reviewed });
    if (review) session.goTo(review.step);
  }
</script>

<section aria-label={words.title}>
  <div class="row">
    {#each marked as { question: { kind }, isRight }, index (kind)}
      {const Icon = $derived(isRight ? Check : X)}
      <button
        type="button"
        class={isRight ? 'right' : 'wrong'}
        aria-label="{words.kinds[kind]}: {words.marks[isRight ? 'right' : 'wrong']}"
        aria-pressed={index === quiz.reviewed}
        onclick={() => goOver(index)}
      >
        <Icon size="1.1em" aria-hidden="true" />{words.kinds[kind]}
      </button>
    {/each}
    {#if !open && marked.some(({ isRight }) => !isRight)}<span class="hint">{words.hint}</span>{/if}
  </div>
  <p aria-live="polite">
    {#if open && review}
      <span class="hint">{open.question.text(settings.words)}</span>
      {#if !open.isRight}
        {words.yours}
        {#if open.typed}<code class="wrong">{open.typed}</code>{:else}<i>{words.none}</i>{/if} ·
      {/if}
      {settings.words.predict.theAnswer}
      <code class="right">{open.question.answer.replace(/\s*\n/g, ' ↵ ')}</code>
      {#if session.cursor === review.step}<b>{review.text(settings.words)}</b>{/if}
    {/if}
  </p>
</section>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
    min-height: var(--target);
    padding: 0 0.6rem;
    border: 1px solid;
    border-radius: 0.45rem;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1.5px;
    font-weight: 650;
  }
  .right {
    background: var(--success-soft);
    color: var(--success);
  }
  .wrong {
    background: var(--danger-soft);
    color: var(--danger);
  }
  p {
    overflow-wrap: anywhere;
  }
  p > .hint {
    margin-right: 0.3rem;
  }
  code {
    padding: 0 0.25rem;
    border-radius: 0.25rem;
  }
  b {
    font-weight: 600;
  }
  @media (max-width: 760px) {
    .row {
      gap: 0.2rem;
    }
    button {
      flex: 1;
      gap: 0.1rem;
      padding: 0 0.2rem;
      font-size: 0.85rem;
    }
    p {
      font-size: 0.9rem;
      line-height: 1.25;
    }
    p > .hint {
      display: none;
    }
  }
</style>
