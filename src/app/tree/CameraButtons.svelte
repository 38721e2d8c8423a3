<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Scan from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { aim, scaleToFit } from '../../drawing/fitting';
  import type { Size } from '../../drawing/marks';
  import type { TreeLayout } from '../../drawing/tree';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import type { TreeCamera } from './camera.svelte';

  const { camera, layout, room }: { camera: TreeCamera; layout: TreeLayout; room: Size } = $props();
  const words = $derived(settings.words.views);
  const centre = $derived({ x: room.width / 2, y: room.height / 2 });
</script>

<Button
  label={words.tree.zoomOut}
  icon={ZoomOut}
  text="never"
  onclick={() => camera.zoom(-1, centre)}
/>
<Button
  label={words.tree.zoomIn}
  icon={ZoomIn}
  text="never"
  onclick={() => camera.zoom(1, centre)}
/>
<Button
  label={words.tree.fit}
  icon={Scan}
  text="never"
  onclick={() => camera.hold(aim(layout, room, scaleToFit(layout.bounds, room)))}
/>
<Button
  label={words.tree.follow}
  icon={Crosshair}
  text="never"
  aria-pressed={camera.following}
  onclick={() => (camera.following ? camera.hold(camera.view) : camera.follow())}
/>

<style>
  /* On a projector these two would cut the title of a narrow view. The wheel still zooms. */
  @container (max-width: 26rem) {
    :global([data-present] button:has(> :is(.lucide-zoom-in, .lucide-zoom-out))) {
      display: none;
    }
  }
</style>
