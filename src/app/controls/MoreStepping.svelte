<script lang="ts">
  import ArrowUpFromDot from '@lucide/svelte/icons/arrow-up-from-dot';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Rewind from '@lucide/svelte/icons/rewind';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import UndoDot from '@lucide/svelte/icons/undo-dot';
  import type { AppState } from '../state/app.svelte';
  import { settings, SPEEDS } from '../state/settings.svelte';
  import Choice from '../ui/Choice.svelte';
  import Popup from '../ui/Popup.svelte';
  import Breakpoints from './Breakpoints.svelte';
  import CommandButton from './CommandButton.svelte';
  import GoTo from './GoTo.svelte';
  import StrideChoice from './StrideChoice.svelte';

  const BUTTONS = [
    ['reverseOver', UndoDot],
    ['reverseOut', ArrowUpFromDot],
    ['start', SkipBack],
    ['end', SkipForward],
    ['reverseContinue', Rewind],
    ['continue', FastForward],
  ] as const;

  const { app, onclose }: { app: AppState; onclose: () => void } = $props();
  const session = $derived(app.session ?? app.debug.session);
  const words = $derived(settings.words.controls);
</script>

<Popup title={words.commands.more} place="bottom" {onclose}>
  <!-- It would refuse a step past the end by telling where that is. -->
  {#if !session.veil?.hidesTotals}<GoTo {session} />{/if}
  <div class="fields">
    <StrideChoice {session} />
    <Choice
      label={words.speed}
      value={settings.choices.speed}
      options={SPEEDS}
      textOf={words.perSecond}
      onchoose={(speed) => settings.choose({ speed })}
    />
  </div>
  <div class="buttons">
    {#each BUTTONS as [name, icon] (name)}
      <CommandButton {app} {name} {icon} look="outlined" />
    {/each}
  </div>
  <Breakpoints {session} />
</Popup>

<style>
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }
</style>
