<script lang="ts">
  import * as v from 'valibot';
  import type { Recorded } from '../../analysis/wrong-call/surroundings';
  import { DownloadError } from '../../engines/browser/download';
  import { LANGUAGES } from '../../engines/languages';
  import { referenceOf } from '../../engines/reference';
  import { programSource } from '../../engines/source';
  import type { Trace } from '../../trace/model';
  import type { ProgramSource } from '../../trace/program';
  import { problemOf } from '../../trace/refusal';
  import { explain, type Catalogue } from '../../wording';
  import { summarise } from '../../wording/explain-ending';
  import { wrongCallWording } from '../../wording/wrong-calls';
  import { consultationOf, Stopped } from '../diagnosis/consultation.svelte';
  import type { PopupProps } from '../state/edition';
  import { nameOf, type Program } from '../state/programs.svelte';
  import { settings } from '../state/settings.svelte';
  import { loadStored, store } from '../state/storage';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Popup from '../ui/Popup.svelte';
  import Editor from './Editor.svelte';
  import { execution } from './execution.svelte';
  import { progressText } from './progress';

  /** It lasts as long as the tab, so that it is at hand once the program has been mended. */
  const KEY = 'impera.reference';
  const storedSchema = v.object({ version: v.literal(1), code: v.string() });

  const { app, onclose }: PopupProps = $props();
  const words = $derived(wrongCallWording(settings.words).asking);
  const program = $derived(app.code.program as Program);
  const { name, engine } = $derived(LANGUAGES[program.language]);
  const others = $derived(
    app.code.draft.programs.all.filter(
      ({ language, code }) => LANGUAGES[language].engine === engine && code !== program.code,
    ),
  );
  const progress = $derived(execution.progress);
  let code = $state(loadStored('sessionStorage', KEY, storedSchema)?.code ?? '');
  let failure = $state<(words: Catalogue) => string>();

  function edit(text: string): void {
    [code, failure] = [text, undefined];
    store('sessionStorage', KEY, { version: 1, code });
  }

  async function record(source: ProgramSource): Promise<Trace<ProgramSource>> {
    const trace = await execution.record(source);
    if (!trace || trace.ending.reason === 'stopped') throw new Stopped();
    return trace;
  }

  async function compare(): Promise<void> {
    const { session } = app;
    if (progress || !session || !code.trim()) return;
    try {
      const trace = await record(programSource({ ...program, code }));
      if (trace.ending.reason !== 'finished')
        return void (failure = (words) => summarise(trace, words));
      void consultationOf(session.run.trace as Recorded).begin(session, referenceOf(trace, record));
      onclose();
    } catch (error) {
      if (error instanceof DownloadError)
        failure = ({ hosting }) => hosting.notDownloaded[error.fault](name, error.path);
      else if (!(error instanceof Stopped)) failure = explain.bind(undefined, problemOf(error));
    }
  }

  function close(): void {
    execution.stop();
    onclose();
  }
</script>

<Popup title={words.referenceTitle} place="centre" width={40} onclose={close}>
  <p>{words.referenceHint(name)}</p>
  {#if others.length > 0}
    <Choice
      label={words.fromMine}
      value={others.find((other) => other.code === code)?.id ?? ''}
      options={['', ...others.map(({ id }) => id)]}
      textOf={(id) =>
        others.flatMap((other) => (other.id === id && (nameOf(other) ?? name)) || [])[0] ?? '—'}
      onchoose={(id) => edit(others.find((other) => other.id === id)?.code ?? code)}
    />
  {/if}
  <div class="editor">
    <Editor
      label={words.referenceTitle}
      language={program.language}
      text={code}
      onedit={edit}
      onrun={compare}
    />
  </div>
  {#if failure}<p class="error" role="alert">
      {words.referenceFailed(failure(settings.words))}
    </p>{/if}
  <div class="row">
    <Button
      label={words.compare}
      look="primary"
      idle={Boolean(progress) || !code.trim()}
      onclick={compare}
    />
    {#if progress}<p class="hint">
        {progressText(progress, program.language, settings.words.yours)}
      </p>{/if}
  </div>
</Popup>

<style>
  p:first-of-type {
    font-size: 1rem;
  }
  .editor {
    display: flex;
    flex-direction: column;
    height: min(16rem, 38vh);
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: 0.4rem;
  }
</style>
