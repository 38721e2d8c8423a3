<script lang="ts">
  import type { Snippet } from 'svelte';
  import Controls from '../controls/Controls.svelte';
  import Narration from '../controls/Narration.svelte';
  import QuestionCard from '../predict/QuestionCard.svelte';
  import Score from '../predict/Score.svelte';
  import type { ModeProps } from '../state/edition';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { newsIn } from './news';
  import RunBar from './RunBar.svelte';
  import Workspace from './Workspace.svelte';

  interface Props extends ModeProps {
    /** The means to run the user's program with another call. */
    call?: Snippet<[Session]>;
  }

  const { app, call }: Props = $props();
</script>

{#if app.session}
  {const session = $derived(app.session)}
  {const { quiz, cursor } = $derived(session)}
  {const question = $derived(quiz?.askedAt(cursor))}
  {#if app.mode === 'code'}<RunBar {app} {session}>{@render call?.(session)}</RunBar>{/if}
  <Workspace {app} {session} />
  <div>
    {#if quiz && question}
      <QuestionCard {session} {quiz} {question} />
    {:else}
      {#if quiz && !quiz.pending && cursor >= (quiz.questions.at(-1)?.step ?? Infinity)}
        <Score {session} {quiz} />
      {/if}
      <Narration {session} news={newsIn(app)}>
        {#if app.mode === 'debug' && cursor === 1n && !app.embedded && !app.presenting}
          <Button
            label={settings.words.teaching.takeLesson}
            look="link"
            onclick={() => app.enter('lesson')}
          />
        {/if}
      </Narration>
    {/if}
    <Controls {app} {session} />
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
