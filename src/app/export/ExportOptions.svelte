<script lang="ts">
  import { PICTURE_VIEWS, SLIDE_STRIDES } from '../../formats/format';
  import { callText } from '../../trace/model';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import type { ExportRequest } from './request.svelte';

  const { session, request }: { session: Session; request: ExportRequest } = $props();
  const words = $derived(settings.words.exporting);
  /** The calls on the stack, by the step that entered them. */
  const calls = $derived(
    new Map(
      session.position.frames
        .slice(1)
        .map(({ entered, call }) => [String(entered), callText(call)]),
    ),
  );
</script>

<div class="fields" style:--field="10rem">
  {#if request.format === 'svg'}
    <Choice
      label={words.view}
      value={request.view}
      options={PICTURE_VIEWS}
      textOf={(view) => settings.words.views.names[view]}
      onchoose={(view) => (request.view = view)}
    />
  {:else if request.format === 'slides'}
    <Choice
      label={words.per}
      value={request.per}
      options={SLIDE_STRIDES}
      textOf={(per) => words.strides[per]}
      onchoose={(per) => (request.per = per)}
    />
  {/if}
  {#if request.takesPart}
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
</div>
{#if request.format === 'slides'}
  <Check
    label={settings.words.teaching.worksheet.option}
    checked={request.blank}
    onchange={(blank) => (request.blank = blank)}
  />
{/if}
