<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import CommandButton from '../controls/CommandButton.svelte';
  import type { AppState } from '../state/app.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import DiskCount from './DiskCount.svelte';
  import Logo from './Logo.svelte';
  import OpenButton from './OpenButton.svelte';

  const { app }: { app: AppState } = $props();
  const setup = $derived(app.session.run.setup);
</script>

<header>
  <Logo />
  <div class="tools">
    {#if setup}
      <DiskCount disks={setup.disks} oncommit={(n) => app.reconfigure({ n })} />
    {/if}
    <Button
      label={settings.words.controls.options.title}
      icon={SlidersHorizontal}
      text="wide"
      aria-haspopup="dialog"
      onclick={() => (app.popup = 'options')}
    />
    <OpenButton {app} />
    {#if app.edition.exportDialog}
      <Button
        label={settings.words.exporting.title}
        icon={Download}
        text="wide"
        aria-haspopup="dialog"
        onclick={() => (app.popup = 'export')}
      />
    {/if}
    <span class="keys">
      <CommandButton {app} name="help" icon={Keyboard} text="never" aria-haspopup="dialog" />
    </span>
  </div>
</header>

<style>
  header,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem;
  }
  .tools {
    margin-left: auto;
  }
  .keys {
    display: contents;
  }
  @media (max-width: 760px) {
    .keys {
      display: none;
    }
  }
</style>
