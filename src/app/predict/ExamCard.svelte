<script lang="ts">
  import { countIn } from '../../analysis/exam/marking';
  import type { Quiz, TypedQuestion } from '../../subjects/quiz';
  import { EXERCISES } from '../../wording/exercises';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Card from './Card.svelte';

  /** In characters: a few times the longest right answer, and little enough for a link. */
  const MAX_ANSWER = 400;

  interface Props {
    session: Session;
    quiz: Quiz;
    question: TypedQuestion;
  }

  const { session, quiz, question }: Props = $props();
  const id = $props.id();
  const { predict, language } = $derived(settings.words);
  const words = $derived(EXERCISES[language].form);
  const isCount = $derived(question.kind === 'calls' || question.kind === 'depth');
  let text = $state('');
  let isRefused = $state(false);
  let field: HTMLInputElement;

  /** An answer cannot be taken back, so a slip of the finger is not taken for one. */
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    isRefused = isCount && text !== '' && countIn(text) === undefined;
    if (text.trim() && !isRefused) answer(text.trim());
    else field.focus();
  }

  function answer(typed: string): void {
    [text, isRefused] = ['', false];
    session.playing = false;
    session.changeRound({ typed: [...quiz.typed, typed] });
  }
</script>

<Card>
  <p id="{id}-question" role="status">
    <span class="hint">{predict.progress(quiz.typed.length + 1, quiz.count)}</span>
    {question.text(settings.words)}
    {#if question.kind === 'prints'}<span class="hint">{words.spaces}</span>{/if}
  </p>
  <form class="row" onsubmit={submit}>
    <input
      type="text"
      bind:this={field}
      bind:value={text}
      inputmode={isCount ? 'numeric' : 'text'}
      maxlength={MAX_ANSWER}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder={words.answer}
      aria-label={words.answer}
      aria-describedby="{id}-question"
      aria-invalid={isRefused}
    />
    <Button type="submit" label={words.submit} look="primary" />
    <Button label={words.skip} look="link" onclick={({ detail }) => detail <= 1 && answer('')} />
  </form>
  {#if isRefused}<p class="error" role="alert">{words.notCount}</p>{/if}
</Card>

<style>
  input {
    flex: 1 1 6rem;
    width: 0;
    max-width: 32rem;
    font-family: var(--mono);
  }
</style>
