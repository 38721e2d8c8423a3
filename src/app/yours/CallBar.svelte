<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { tick } from 'svelte';
  import { calledNothing, failedInCall } from '../../analysis/failure';
  import { LANGUAGES } from '../../engines/languages';
  import { awaitsOffer, blanksIn, offeredCall } from '../../engines/offered-call';
  import { explain } from '../../wording';
  import type { ModeProps } from '../state/edition';
  import type { Program } from '../state/programs.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import CallField from './CallField.svelte';
  import { execution } from './execution.svelte';
  import { progressText } from './progress';

  interface Props extends ModeProps {
    session: Session;
    /** The one that the session shows. */
    program: Program;
  }

  const { app, session, program }: Props = $props();
  const id = $props.id();
  const words = $derived(settings.words.yours);
  const run = $derived(session.run);
  /** A compiler is too large a download to begin on a mere focus. */
  const { isCompiled } = $derived(LANGUAGES[program.language]);
  const offer = $derived(offeredCall(program.language, program.code));
  const isOffered = $derived(
    !program.call &&
      offer !== undefined &&
      (calledNothing(run.trace) || awaitsOffer(run.trace, offer)),
  );
  const hasFailed = $derived(failedInCall({ ...run.trace, source: program }));
  let tried = $derived({ ...program, call: isOffered ? offer?.text : program.call });
  const text = $derived(tried.call ?? '');
  const problem = $derived(execution.problemWith(tried));
  const lost = $derived(execution.downloadErrorOf(program.language));
  const progress = $derived(execution.progress);
  const blanks = $derived(
    isOffered || hasFailed ? blanksIn(text, offer).map((span) => text.slice(...span)) : [],
  );
  const error = $derived(
    lost
      ? settings.words.hosting.notDownloaded[lost.fault](
          LANGUAGES[program.language].name,
          lost.path,
        )
      : problem && explain(problem, settings.words),
  );
  const note = $derived.by(() => {
    if (error) return error;
    if (progress?.phase === 'loading' || progress?.steps)
      return progressText(progress, program.language, words);
    return blanks.length > 0 ? words.call.replace(blanks) : '';
  });
  let field: CallField;

  async function runAgain(): Promise<void> {
    const [own, before, again] = [app.code, run, tried];
    if (progress) return;
    session.playing = false;
    own.draft.takeCall(again);
    const next = await execution.run(again, before.subject.program?.corrections);
    // What the user has opened in the meantime keeps the screen.
    if (!next || own.session?.run !== before) return;
    // The arrow keys now step.
    if (document.activeElement?.id === id) (document.activeElement as HTMLElement).blur();
    own.show(next);
  }

  $effect(() => {
    void run;
    if (isOffered || hasFailed) void tick().then(() => field?.focus());
  });
</script>

<div
  class={['call', { unused: !text && !error && run.trace.ending.reason === 'finished' }]}
  style:--length="{text.length}ch"
  onfocusin={() => isCompiled || execution.warm(program.language)}
  oninput={() => execution.warm(program.language)}
>
  <p id="{id}-note" class={error ? 'error' : 'hint'} role={error ? 'alert' : undefined}>{note}</p>
  <label for={id}>{words.call.label}</label>
  <CallField
    bind:this={field}
    {id}
    {text}
    {offer}
    isInvalid={problem !== undefined || (hasFailed && text === program.call)}
    describedBy="{id}-note"
    onedit={(call) => (tried = { ...program, call })}
    onrun={runAgain}
  />
  <Button
    label={progress ? words.stop : words.run}
    icon={progress ? Square : Play}
    text="wide"
    look={isOffered && !progress ? 'primary' : 'outlined'}
    onclick={({ detail }) => detail <= 1 && (progress ? execution.stop() : runAgain())}
  />
</div>

<style>
  .call {
    display: grid;
    flex: none;
    /* The field grows with its text, and away from the button. */
    grid-template-columns: auto auto clamp(9rem, var(--length) + 2.5rem, 30vw) auto;
    align-items: center;
    gap: 0 0.4rem;
    margin-left: auto;
  }
  p {
    max-width: 22vw;
    margin-right: 0.4rem;
    line-height: 1.15;
    text-align: end;
  }
  /* On a phone it takes a row of its own, unless it is not in use. */
  @media (max-width: 679px) {
    .call {
      flex-basis: 100%;
      grid-template-columns: auto minmax(0, 1fr) auto;
      padding-left: 0.2rem;
    }
    p {
      grid-area: 2 / 1 / auto / -1;
      max-width: none;
      text-align: start;
    }
    p:not(:empty) {
      padding: 0.25rem 0 0.1rem;
    }
    .unused:not(:focus-within) {
      flex-basis: 8rem;
      grid-template-columns: auto minmax(0, 1fr);
    }
    .unused:not(:focus-within) > :global(button) {
      display: none;
    }
  }
</style>
