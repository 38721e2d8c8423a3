<script lang="ts">
  import ArrowDownToDot from '@lucide/svelte/icons/arrow-down-to-dot';
  import ArrowUpFromDot from '@lucide/svelte/icons/arrow-up-from-dot';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RedoDot from '@lucide/svelte/icons/redo-dot';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { AppState } from '../state/app.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import CommandButton from './CommandButton.svelte';
  import FullScreenButton from './FullScreenButton.svelte';
  import Timeline from './Timeline.svelte';

  const { app, session }: { app: AppState; session: Session } = $props();
  const words = $derived(settings.words);
  /** There the lesson's own button is the one to press. */
  const inLesson = $derived(app.mode === 'lesson');
  const moves = $derived(session.run.subject.moves);
  const steps = $derived(
    words.views.stepOf(session.knownSteps ?? session.cursor, session.knownSteps),
  );

  $effect(() => {
    if (!session.playing) return;
    const timer = setInterval(() => session.playOn(), 1000 / settings.choices.speed);
    return () => clearInterval(timer);
  });
</script>

<div
  class={['controls', { 'in-lesson': inLesson }]}
  role="group"
  aria-label={words.controls.stepping}
>
  <div class="buttons">
    <span class="ends"><CommandButton {app} name="start" icon={SkipBack} text="never" /></span>
    <CommandButton {app} name="back" icon={Undo2} text="never" look="outlined" />
    <CommandButton
      {app}
      name="play"
      label={session.playing ? words.controls.pause : undefined}
      icon={session.playing ? Pause : Play}
      text="never"
      look="outlined"
    />
    <CommandButton
      {app}
      name="into"
      icon={ArrowDownToDot}
      look={inLesson ? 'outlined' : 'primary'}
      text={inLesson ? 'never' : 'always'}
    />
    <CommandButton
      {app}
      name="over"
      icon={RedoDot}
      text={inLesson ? 'never' : 'wide'}
      look="outlined"
    />
    <CommandButton
      {app}
      name="out"
      icon={ArrowUpFromDot}
      text={inLesson ? 'never' : 'wide'}
      look="outlined"
    />
    {#if session.breakpoints.length > 0}
      <CommandButton {app} name="continue" icon={FastForward} text="never" look="outlined" />
    {/if}
    <span class="ends"><CommandButton {app} name="end" icon={SkipForward} text="never" /></span>
  </div>
  <div class="progress">
    <div class="place">
      <Timeline {app} {session} />
      <!-- The longest text holds the width, so that the timeline does not shift under the pointer. -->
      <p data-longest={steps}>
        <span>{words.views.stepOf(session.cursor, session.knownSteps)}</span>
        {#if moves}<span>
            {words.views.moveOf(
              moves.madeBy(session.position),
              session.veil?.hidesTotals ? undefined : moves.count,
            )}
          </span>{/if}
      </p>
    </div>
    <CommandButton {app} name="more" icon={Ellipsis} text="never" aria-haspopup="dialog" />
    {#if app.embedded}<FullScreenButton />{/if}
  </div>
</div>

<style>
  .controls,
  .buttons,
  .progress,
  .place {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .controls {
    flex-wrap: wrap;
    /* The buttons keep their place when the timeline grows. */
    align-items: end;
    gap: 0.2rem 0.7rem;
  }
  .ends {
    display: contents;
  }
  .progress {
    flex: 1 1 20rem;
    min-width: 0;
  }
  /* Counts of twenty digits go under the timeline where they do not fit beside it. */
  .place {
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    min-width: 0;
  }
  p {
    display: grid;
    color: var(--muted);
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  p::after {
    content: attr(data-longest);
    height: 0;
    padding-right: 2ch;
    visibility: hidden;
    overflow: hidden;
  }
  @media (max-width: 900px) {
    .ends {
      display: none;
    }
    .progress {
      flex-basis: 15rem;
    }
  }
  @media (max-width: 599px) {
    .controls {
      gap: 0.15rem;
    }
    .buttons {
      flex: 1 1 100%;
      gap: 0.2rem;
    }
    .buttons > :global(.primary) {
      flex: 1;
    }
    /* The lesson's text needs the row, and its own bar shows the way. */
    .in-lesson .buttons {
      flex-basis: auto;
    }
    .in-lesson .buttons > :global(button) {
      flex: 1;
    }
    .in-lesson .progress {
      flex: none;
    }
    .in-lesson .place {
      display: none;
    }
  }
</style>
