<script lang="ts">
  import { getContext, type Snippet } from 'svelte';
  import { PANEL_TOOLS, type PanelTools } from './panel-tools';

  interface Props {
    title: string;
    /** Beside the title. */
    caption?: Snippet;
    actions?: Snippet;
    /** The view speaks for itself, so on a small screen it goes without a header. */
    plain?: boolean;
    children: Snippet;
  }

  const { title, caption, actions, plain, children }: Props = $props();
  const tools = getContext<PanelTools | undefined>(PANEL_TOOLS);
</script>

<section aria-label={title}>
  <header class={{ plain }}>
    <h2>{title}</h2>
    <div class="caption">{@render caption?.()}</div>
    {@render actions?.()}
    {@render tools?.()()}
  </header>
  <div class="body">{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    /* What changes in one view costs the others no layout and no painting. */
    contain: strict;
    container-type: inline-size;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  header {
    --target: 2.3rem;
    display: flex;
    flex: none;
    align-items: center;
    min-height: 2rem;
    padding: 0.1rem 0.3rem 0.1rem 0.75rem;
    font-size: var(--small);
  }
  h2 {
    font-size: 0.93rem;
    font-weight: 650;
    line-height: 1.1;
    overflow-x: clip;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .caption {
    flex: 1;
    min-width: 0;
    display: flex;
    gap: 0.7rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
    margin-left: 0.45rem;
    color: var(--muted);
  }
  @container (max-width: 12rem) {
    .caption {
      height: 0;
      overflow: hidden;
    }
  }
  .body {
    position: relative;
    display: flex;
    flex-direction: column;
    flex: 1;
    min-height: 0;
  }
  :global(.tabbed) header {
    min-height: 0.4rem;
  }
  /* The tab names the view. */
  :global(.tabbed) h2,
  :global(.cramped) .plain:not(:has(:global(button))) {
    display: none;
  }
  @media not (pointer: coarse) {
    header {
      --target: 1.75rem;
    }
  }
</style>
