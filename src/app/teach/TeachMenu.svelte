<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Presentation from '@lucide/svelte/icons/presentation';
  import { freshSeed } from '../../subjects/quiz';
  import CommandButton from '../controls/CommandButton.svelte';
  import StrideChoice from '../controls/StrideChoice.svelte';
  import type { PopupProps } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import { framesBelowLevels } from '../ui/depth';
  import Popup from '../ui/Popup.svelte';

  /** Past this many, the levels no longer fit a screen; a link may still ask for more. */
  const LEVELS_OFFERED = [Infinity, 1, 2, 3, 4, 5, 6];

  const { app, onclose }: PopupProps = $props();
  const words = $derived(settings.words.teaching);
  const session = $derived(app.session);

  function present(): void {
    onclose();
    app.present(true);
  }
</script>

<Popup title={words.title} place="top" {onclose}>
  {#if session}
    {const below = $derived(framesBelowLevels(session))}
    {const levels = $derived(session.folding.levels - below)}
    <Choice
      label={words.levels}
      value={levels}
      options={LEVELS_OFFERED.includes(levels) ? LEVELS_OFFERED : [...LEVELS_OFFERED, levels]}
      textOf={(levels) => (levels === Infinity ? words.allLevels : String(levels))}
      onchoose={(levels) => session.openLevels(levels + below)}
    />
    <p class="hint">{words.levelsHint}</p>
    <StrideChoice {session} />
    {#if !session.run.subject.questions?.(session.quiz?.seed ?? 1)}
      <p class="hint">{words.nothingToPredict}</p>
    {:else if app.mode !== 'lesson'}
      <Check
        label={words.predict}
        checked={session.quiz !== undefined}
        onchange={(on) => session.predict(on ? freshSeed() : undefined)}
      />
    {/if}
    <fieldset>
      <legend class="hint">{words.views}</legend>
      {#each session.offeredViews as view (view)}
        <Check
          label={settings.words.views.names[view]}
          checked={session.shownViews.includes(view)}
          onchange={() => session.toggleView(view)}
        />
      {/each}
    </fieldset>
  {/if}
  {#if app.canAddStop}
    <CommandButton {app} name="addStop" icon={Flag} look="outlined" />
    <p class="hint">{words.stopHint}</p>
  {/if}
  {#if !app.presenting}
    <Button label={words.present} icon={Presentation} look="primary" onclick={present} />
  {/if}
</Popup>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
