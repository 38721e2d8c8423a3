<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { tick } from 'svelte';
  import { exampleIn } from '../../engines/examples';
  import { LANGUAGES, PROGRAM_LANGUAGES, type ProgramLanguage } from '../../engines/languages';
  import { blanksIn, offeredCall } from '../../engines/offered-call';
  import { isForeign, otherLanguageOf } from '../../engines/recognise';
  import { keysOf } from '../../trace/names';
  import { callLineOf } from '../../trace/program';
  import type { ModeProps } from '../state/edition';
  import type { Program } from '../state/programs.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import { intoSight } from '../ui/into-sight';
  import Panel from '../ui/Panel.svelte';
  import Advice from './Advice.svelte';
  import CallField from './CallField.svelte';
  import Editor from './Editor.svelte';
  import { execution } from './execution.svelte';
  import { progressText } from './progress';
  import TraceCommand from './TraceCommand.svelte';

  const { app }: ModeProps = $props();
  const id = $props.id();
  const words = $derived(settings.words.yours);
  const { draft } = $derived(app.code);
  const { language, code, input, call = '' } = $derived(draft.program);
  const names = $derived(keysOf(words.exampleNames).filter((name) => exampleIn(language, name)));
  const example = $derived(names.find((name) => exampleIn(language, name) === code));
  const problem = $derived(execution.problemWith(draft.program));
  const other = $derived(otherLanguageOf(code, language));
  const byCommand = $derived.by(() => {
    const meant = other ?? language;
    return !isForeign(meant) && LANGUAGES[meant].needsCommand ? meant : undefined;
  });
  const { isCompiled, needsCommand } = $derived(LANGUAGES[language]);
  const fault = $derived.by(() => {
    if (!problem || !('line' in problem) || other) return undefined;
    const { line } = problem;
    return line && line !== callLineOf(draft.program) ? { ...problem, line } : undefined;
  });
  const lost = $derived(execution.downloadErrorOf(language));
  const progress = $derived(execution.progress);
  const offer = $derived(offeredCall(byCommand ?? language, code));
  const blanks = $derived(blanksIn(call, offer).map((span) => call.slice(...span)));
  let callField: CallField;
  /** Whether the user has begun on the program. Who only looks at it downloads no engine. */
  let isAtWork = $state(false);
  /** A compiler is a large download, so it waits for a change to a program in its own language. */
  let editedIn = $state<ProgramLanguage>();

  $effect(() => {
    if (isCompiled ? editedIn === language && !other : isAtWork) execution.warm(language);
  });

  function edit(change: Partial<Program>): void {
    draft.edit(change);
    editedIn = draft.program.code.trim() ? language : undefined;
  }

  function chooseLanguage(chosen: ProgramLanguage): void {
    const isUntouched = !draft.id && (example !== undefined || names.length === 0);
    if (!isUntouched) return draft.edit({ language: chosen });
    // An untouched example gives way to its like, or to an empty page in a language that has none.
    showExample(example && exampleIn(chosen, example) ? example : 'hanoi', chosen);
  }

  async function fillIn(call: string): Promise<void> {
    draft.edit({ call });
    await tick();
    callField.focus();
  }

  function showExample(name: string, language: ProgramLanguage): void {
    draft.showExample({ language, code: exampleIn(language, name) ?? '', input: '' });
  }

  async function run(): Promise<void> {
    if (needsCommand) return;
    const own = app.code;
    const { opened, program } = own.draft;
    const run = await execution.run(program, own.awaitedCorrections);
    // What the user has opened in the meantime keeps the screen.
    if (run && own.draft.opened === opened && !own.showsList) own.show(run);
  }

  /** Run turns into Stop under the pointer, so the second click of a double one does nothing. */
  function onclick({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (progress) execution.stop();
    else void run();
  }
</script>

<div
  class="form"
  oninput={() => (isAtWork = true)}
  onfocusin={({ target }) =>
    (isAtWork ||= (target as Element).matches('[role=textbox], input, textarea'))}
>
  <Panel title={words.editor}>
    {#snippet caption()}<span class="keys">
        {needsCommand ? words.editorLeaving : words.editorKeys}
      </span>{/snippet}
    <!-- Undo must not bring one program's text into another. -->
    {#key draft.opened}
      <Editor
        label={words.editor}
        {language}
        text={code}
        {fault}
        onedit={(code) => edit({ code })}
        onrun={run}
      />
    {/key}
  </Panel>
  <div class="side">
    <div class="fields">
      <Choice
        label={words.language}
        value={language}
        options={PROGRAM_LANGUAGES}
        textOf={(language) => LANGUAGES[language].name}
        onchoose={chooseLanguage}
      />
      <Choice
        label={words.examples}
        value={example ?? ''}
        options={['' as const, ...names]}
        disabled={names.length === 0}
        textOf={(name) => (name ? words.exampleNames[name] : '—')}
        onchoose={(name) => name && showExample(name, language)}
      />
    </div>
    <div class="field">
      <label for={id}>{words.call.label}</label>
      <CallField
        bind:this={callField}
        {id}
        text={call}
        {offer}
        isInvalid={problem?.code === 'call-syntax'}
        describedBy="{id}-note"
        onedit={(call) => edit({ call })}
        onrun={run}
      />
      <p class="hint">
        <span id="{id}-note">
          {blanks.length > 0
            ? words.call.replace(blanks)
            : isCompiled || byCommand
              ? words.call.inPlaceOfMain
              : words.call.hint}
        </span>
        {#if offer && !call.trim()}
          <Button
            label={words.call.fill(offer.text)}
            look="link"
            onclick={() => fillIn(offer.text)}
          />
        {/if}
      </p>
    </div>
    <label class="field">
      <span>{words.input}</span>
      <textarea
        rows="3"
        spellcheck="false"
        value={input}
        oninput={({ currentTarget }) => edit({ input: currentTarget.value })}></textarea>
    </label>
    {#if byCommand}<TraceCommand program={{ ...draft.program, language: byCommand }} />{/if}
    {#if progress || !needsCommand}
      <Button
        label={progress ? words.stop : words.run}
        icon={progress ? Square : Play}
        look={progress || byCommand ? 'outlined' : 'primary'}
        {onclick}
      />
    {/if}
    {#if progress}
      <label class="field">
        <span>{progressText(progress, language, words)}</span>
        <!-- Once everything is fetched, the engine still has to start, which has no measure. -->
        {#if progress.phase === 'loading' && progress.download}
          <progress value={progress.download.received / progress.download.total}></progress>
        {:else}
          <span class="busy"></span>
        {/if}
      </label>
    {/if}
    {#if lost}
      <p class="error" role="alert" {@attach intoSight}>
        {settings.words.hosting.notDownloaded[lost.fault](LANGUAGES[language].name, lost.path)}
      </p>
    {/if}
    {#if !draft.saved}<p class="error" role="alert">{words.notStored}</p>{/if}
  </div>
</div>
<Advice {app} {problem} {other} {byCommand} onrun={run} />

<style>
  textarea {
    padding: 0.4rem 0.5rem;
    font-family: var(--mono);
    resize: vertical;
  }
  .hint :global(button) {
    padding: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  /* It moves in jumps. Without a GPU, a bar that glides takes most of the processor from the engine. */
  .busy {
    height: 0.4rem;
    margin: 0.3rem 0;
    border-radius: 0.2rem;
    background: linear-gradient(var(--accent) 0 0) 0 / 20% no-repeat var(--line);
    animation: busy 1.5s steps(5, jump-none) infinite;
  }
  @keyframes busy {
    to {
      background-position: 100%;
    }
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
