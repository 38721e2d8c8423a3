<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Quiz } from '../../subjects/quiz';
  import Controls from '../controls/Controls.svelte';
  import Narration from '../controls/Narration.svelte';
  import QuestionCard from '../predict/QuestionCard.svelte';
  import type { ModeProps, OnDemand } from '../state/edition';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { newsIn } from './news';
  import RunBar from './RunBar.svelte';
  import Workspace from './Workspace.svelte';

  type QuizProps = { session: Session; quiz: Quiz };

  interface Props extends ModeProps {
    /** The means to run the user's program with another call. */
    call?: Snippet<[Session]>;
  }

  const { app, call }: Props = $props();
  const loadExercise: OnDemand<QuizProps> = () => import('../predict/Exercise.svelte');
  const loadScore: OnDemand<QuizProps> = () => import('../predict/Score.svelte');

  /** It leads to ours, even where the tab would show the user's own. */
  async function takeLesson(): Promise<void> {
    app.enter('lesson');
    // The tab itself says so if it cannot be fetched.
    const player = await app.lesson.load().catch(() => undefined);
    if (player?.shownKept) player.show('ours');
  }
</script>

{#if app.session}
  {const session = $derived(app.session)}
  {const { quiz, cursor } = $derived(session)}
  {const question = $derived(quiz?.askedAt(cursor))}
  {#if app.mode === 'code'}<RunBar {app} {session}>{@render call?.(session)}</RunBar>{/if}
  <Workspace {app} {session} />
  <div>
    {#if quiz && question}
      <QuestionCard
        {session}
        {quiz}
        {question}
        ongo={() => (quiz.only ? app.lesson.player?.go(1) : session.goTo(question.step))}
      />
    {:else}
      {#if quiz?.exam}
        <Lazy load={loadExercise} props={{ session, quiz }} />
      {:else if quiz && !quiz.only && !quiz.pending && cursor >= (quiz.questions.at(-1)?.step ?? Infinity)}
        <Lazy load={loadScore} props={{ session, quiz }} />
      {/if}
    {/if}
    {#if !question && !quiz?.toType}
      <Narration {session} news={newsIn(app)}>
        {#if app.mode === 'debug' && cursor === 1n && !app.embedded && !app.presenting}
          <Button label={settings.words.teaching.takeLesson} look="link" onclick={takeLesson} />
        {/if}
      </Narration>
    {/if}
    <!-- The exam holds the run where it is. -->
    {#if !quiz?.toType}<Controls {app} {session} />{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: none;
    gap: 0.2rem;
  }
</style>
