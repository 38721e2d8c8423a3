<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Share2 from '@lucide/svelte/icons/share-2';
  import Shrink from '@lucide/svelte/icons/shrink';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { LucideIcon } from '@lucide/svelte';
  import CommandButton from '../controls/CommandButton.svelte';
  import DiskCount from '../hanoi/DiskCount.svelte';
  import type { PopupName } from '../state/app.svelte';
  import type { ModeProps } from '../state/edition';
  import { MODES } from '../state/mode';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Logo from './Logo.svelte';
  import OpenButton from './OpenButton.svelte';

  const { app }: ModeProps = $props();
  const words = $derived(settings.words);
  const modes = $derived(MODES.filter((mode) => mode !== 'code' || app.hasCode));
</script>

{#snippet opener(popup: PopupName, label: string, icon: LucideIcon)}
  <Button {label} {icon} text="wide" aria-haspopup="dialog" onclick={() => (app.popup = popup)} />
{/snippet}

<header>
  <Logo />
  <nav aria-label={words.teaching.modesLabel}>
    {#each modes as mode (mode)}
      <Button
        label={words.teaching.modes[mode]}
        aria-current={mode === app.mode ? 'page' : undefined}
        onclick={() => app.enter(mode)}
      />
    {/each}
  </nav>
  <div class="tools">
    {#if app.mode === 'debug' || app.mode === 'puzzle'}
      <DiskCount session={app.debug.session} />
    {/if}
    {@render opener('options', words.controls.options.title, SlidersHorizontal)}
    {@render opener('teach', words.teaching.title, GraduationCap)}
    {#if app.presenting}
      <Button
        label={words.teaching.stopPresenting}
        icon={Shrink}
        text="never"
        onclick={() => app.present(false)}
      />
    {:else}
      {#if app.edition.exportDialog}{@render opener('export', words.exporting.title, Download)}{/if}
      {@render opener('share', words.teaching.share.title, Share2)}
      <OpenButton {app} />
      <span class="keys">
        <CommandButton {app} name="help" icon={Keyboard} text="never" aria-haspopup="dialog" />
      </span>
    {/if}
  </div>
</header>

<style>
  header,
  nav,
  .tools {
    display: flex;
    align-items: center;
    gap: 0.15rem;
  }
  header {
    flex-wrap: wrap;
  }
  nav {
    margin-left: 0.9rem;
  }
  nav > :global([aria-current]) {
    background: var(--surface);
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
  .tools {
    margin-left: auto;
  }
  .keys {
    display: contents;
  }
  @media (max-height: 660px) and (pointer: coarse), (max-height: 660px) and (max-width: 760px) {
    header {
      --target: 2.5rem;
    }
  }
  @media (max-width: 900px) {
    .keys {
      display: none;
    }
  }
  @media (max-width: 679px) and (min-height: 501px), (max-width: 599px) {
    header {
      row-gap: 0;
    }
    nav {
      flex: 1;
      gap: 0;
      margin: 0;
    }
    nav > :global(button.always) {
      flex: 1 0 auto;
      padding: 0 0.3rem;
    }
    .tools {
      flex: 1 0 100%;
      justify-content: space-between;
      gap: 0;
    }
    /* At 320 px with a wide font, a few pixels less keep the buttons on one line. */
    .tools > :global(button) {
      flex: 0 1 var(--target);
      min-width: 2.5rem;
    }
  }
</style>
