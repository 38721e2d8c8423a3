<script lang="ts">
  import { MAX_CHAIN } from '../../drawing/outline';
  import { THEMES } from '../../drawing/palette';
  import { SEPARATORS, SLIDE_STRIDES } from '../../formats/format';
  import { titleOf } from '../../subjects/lesson/model';
  import { viewsOf } from '../../subjects/view-state';
  import { toggled } from '../../trace/lists';
  import { callText } from '../../trace/text';
  import { keysOf } from '../../trace/names';
  import { seek } from '../../trace/position';
  import { AUTHORING } from '../../wording/authoring';
  import { settings } from '../state/settings.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import { isText } from './outcome';
  import { heightFor } from './rendered';
  import type { ExportRequest } from './request.svelte';

  /** Of an animation: in pixels, and in beats a second. */
  const WIDTHS = [640, 960, 1280, 1920];
  const SPEEDS = [0.5, 1, 2, 4];

  const { request }: { request: ExportRequest } = $props();
  const { options, shown, format } = $derived(request);
  const { controls } = $derived(settings.words);
  const filmWords = $derived(AUTHORING[settings.words.language].exporting);
  const optionWords = $derived(settings.words.controls.options);
  const words = $derived(settings.words.exporting);
  /** The calls on the stack, by the step that entered them. Of a long chain, only its two ends. */
  const calls = $derived.by(() => {
    const frames = seek(shown.run.trace, shown.view.step).frames.slice(1);
    const ends = frames.toSpliced(MAX_CHAIN / 2, frames.length - MAX_CHAIN);
    return new Map(ends.map(({ entered, call }) => [String(entered), callText(call)]));
  });
  const coverable = $derived([
    ...(request.lesson ? ['lesson'] : []),
    ...(request.isGame && !request.needsPlayer ? [] : ['']),
    ...(request.takesCall ? calls.keys() : []),
    ...(format === 'gif' && !request.isGame ? ['range'] : []),
  ]);

  function coverText(covers: string): string {
    const { lesson } = request;
    if (lesson && covers === 'lesson') return filmWords.lesson(titleOf(lesson, settings.words));
    return covers === 'range' ? filmWords.range : (calls.get(covers) ?? words.wholeRun);
  }
</script>

{#snippet depth()}
  {#if options.includes('per')}
    <Choice
      label={format === 'gif' ? filmWords.per : words.per}
      value={request.per}
      options={SLIDE_STRIDES}
      textOf={(per) => words.strides[per]}
      onchoose={(per) => (request.per = per)}
    />
  {/if}
  {#if options.includes('levels')}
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
{/snippet}

{#snippet future()}
  <Check
    label={optionWords.labelFuture}
    checked={settings.choices.labelFuture}
    onchange={(labelFuture) => settings.choose({ labelFuture })}
  />
{/snippet}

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
  {#if coverable.length > 1 || options.includes('levels')}
    <div class={{ wide: request.lesson }}>
      <Choice
        label={words.covers}
        value={request.covered}
        options={coverable}
        textOf={coverText}
        onchoose={(covers) => (request.covers = covers)}
      />
    </div>
  {/if}
  {#if request.covered === 'range'}
    {#each ['from', 'to'] as const as end (end)}
      <label class="field">
        <span>{filmWords[end]}</span>
        <input
          type="text"
          inputmode="numeric"
          placeholder={String(end === 'from' ? 1 : shown.run.trace.root.totals.steps)}
          bind:value={request[end]}
        />
      </label>
    {/each}
  {/if}
  {#if isText(format)}{@render depth()}{/if}
  {#if format === 'gif'}
    <Choice
      label={filmWords.size}
      value={request.width}
      options={WIDTHS}
      textOf={(width) => `${width}×${heightFor(width)}`}
      onchoose={(width) => (request.width = width)}
    />
    <Choice
      label={controls.speed}
      value={request.speed}
      options={SPEEDS}
      textOf={controls.perSecond}
      onchoose={(speed) => (request.speed = speed)}
    />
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
{#if !isText(format) && request.covered !== 'lesson'}
  {const chosen = $derived(request.views[format])}
  <div class="row views" role="group" aria-label={settings.words.teaching.views}>
    {#each viewsOf(shown.run, { pinned: request.drawable.pinned }) as view (view)}
      <Check
        label={settings.words.views.names[view]}
        checked={chosen.includes(view)}
        onchange={() => (request.views[format] = toggled(chosen, view))}
      />
    {/each}
  </div>
  <!-- A refusal may name the field for levels. -->
  <details {@attach (more) => void (more.open ||= request.answer.refusal !== undefined)}>
    <summary class="hint">{filmWords.moreOptions}</summary>
    <div class="fields" style:--field="8rem">{@render depth()}</div>
    {@render future()}
  </details>
{:else if options.includes('theme') && options.includes('levels')}
  {@render future()}
{/if}
{#if options.includes('blank')}
  <Check
    label={settings.words.teaching.worksheet.option}
    checked={request.blank}
    onchange={(blank) => (request.blank = blank)}
  />
{/if}

<style>
  .wide {
    grid-column: span 2;
  }
  .views {
    gap: 0 1rem;
  }
  summary {
    width: fit-content;
    line-height: 1.8rem;
    cursor: pointer;
  }
</style>
