<script lang="ts">
  import type { Quiz } from '../../subjects/quiz';
  import { EXERCISES } from '../../wording/exercises';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import ExamCard from './ExamCard.svelte';
  import Review from './Review.svelte';
  import Score from './Score.svelte';

  const { session, quiz }: { session: Session; quiz: Quiz } = $props();
  const words = $derived(EXERCISES[settings.words.language].form);
  const questions = $derived(quiz.exam?.questions ?? []);
</script>

{#if quiz.toType}
  <ExamCard {session} {quiz} question={quiz.toType} />
{:else if quiz.pending}
  <div class="row">
    <Button label={words.next} look="outlined" onclick={() => session.goTo(session.steps)} />
    {#if quiz.typed.length > 0 && quiz.chosen.length === 0}
      <span class="hint" role="alert">{words.markedLater}</span>
    {/if}
  </div>
{:else}
  <Score {session} {quiz} />
  {#if questions.length > 0}<Review {session} {quiz} {questions} />{/if}
{/if}

<style>
  span {
    flex: 1 1 10rem;
  }
</style>
