<script lang="ts">
  import { MAX_CHAIN } from '../../drawing/outline';
  import { THEMES } from '../../drawing/palette';
  import { SEPARATORS, SLIDE_STRIDES } from '../../formats/format';
  import { callText } from '../../trace/text';
  import { keysOf } from '../../trace/names';
  import { seek } from '../../trace/position';
  import { settings } from '../state/settings.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import type { ExportRequest } from './request.svelte';

  const { request }: { request: ExportRequest } = $props();
  const { options, shown } = $derived(request);
  const optionWords = $derived(settings.words.controls.options);
  const words = $derived(settings.words.exporting);
  /** The calls on the stack, by the step that entered them. Of a long chain, only its two ends. */
  const calls = $derived.by(() => {
    const frames = seek(shown.run.trace, shown.view.step).frames.slice(1);
    const ends = frames.toSpliced(MAX_CHAIN / 2, frames.length - MAX_CHAIN);
    return new Map(ends.map(({ entered, call }) => [String(entered), callText(call)]));
  });
</script>

<div class="fields" style:--field="8rem">
  {#if options.includes('view')}
    <Choice
      label={words.view}
      value={request.view}
      options={request.pictures}
      textOf={(view) => settings.words.views.names[view]}
      onchoose={(view) => (request.view = view)}
    />
  {/if}
  {#if options.includes('per')}
    <Choice
      label={words.per}
      value={request.per}
      options={SLIDE_STRIDES}
      textOf={(per) => words.strides[per]}
      onchoose={(per) => (request.per = per)}
    />
  {/if}
  {#if options.includes('levels')}
    <Choice
      label={words.covers}
      value={request.call}
      options={['', ...calls.keys()]}
      textOf={(entered) => calls.get(entered) ?? words.wholeRun}
      onchoose={(call) => (request.call = call)}
    />
    <label class="field">
      <span>{words.levels}</span>
      <input
        type="text"
        inputmode="numeric"
        placeholder={words.allLevels}
        bind:value={request.levels}
      />
    </label>
  {/if}
  {#if options.includes('separator')}
    <Choice
      label={words.separator}
      value={request.separator}
      options={keysOf(SEPARATORS)}
      textOf={(separator) => words.separators[separator]}
      onchoose={(separator) => (request.separator = separator)}
    />
  {/if}
  {#if options.includes('theme')}
    <Choice
      label={optionWords.theme}
      value={request.theme}
      options={THEMES}
      textOf={(theme) => optionWords.themes[theme]}
      onchoose={(theme) => (request.theme = theme)}
    />
  {/if}
</div>
{#if options.includes('theme') && options.includes('levels')}
  <Check
    label={optionWords.labelFuture}
    checked={settings.choices.labelFuture}
    onchange={(labelFuture) => settings.choose({ labelFuture })}
  />
{/if}
{#if options.includes('blank')}
  <Check
    label={settings.words.teaching.worksheet.option}
    checked={request.blank}
    onchange={(blank) => (request.blank = blank)}
  />
{/if}
