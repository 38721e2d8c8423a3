<script lang="ts">
  import type { Snippet } from 'svelte';
  import { needTeller } from './need';

  const { children }: { children: Snippet } = $props();
  const tellNeed = needTeller();

  function measure(scroller: HTMLElement): () => void {
    const content = scroller.firstElementChild as HTMLElement;
    let frame = 0;
    // A frame later, since an observer must not resize what lies around the thing it observes.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => tellNeed(scroller, content.offsetHeight));
    });
    for (const element of [scroller, content]) observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }
</script>

<!-- It may hold nothing else that takes the focus. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" tabindex="0" {@attach measure}><div>{@render children()}</div></div>

<style>
  .scroller {
    flex: 1 1 0;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
  }
  .scroller > div {
    display: flow-root;
  }
</style>
