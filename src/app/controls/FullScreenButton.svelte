<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  const words = $derived(settings.words.hosting);
  let filling = $state.raw<Element | null>();

  function toggle(): void {
    void (filling ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  }
</script>

<svelte:document bind:fullscreenElement={filling} />

<!-- An iPhone cannot, and neither can a frame that the course page has not allowed to. -->
{#if document.fullscreenEnabled}
  <Button
    label={filling ? words.leaveFullScreen : words.fullScreen}
    icon={filling ? Minimize : Maximize}
    text="never"
    onclick={toggle}
  />
{/if}
