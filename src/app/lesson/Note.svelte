<script lang="ts">
  import { noteHtml } from '../../formats/lesson/note';

  const { note }: { note: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- noteHtml escapes all of the user's text -->
<div>{@html noteHtml(note)}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--note-gap, 0.7em);
    overflow-wrap: anywhere;
  }
  div :global {
    * {
      margin: 0;
      font-size: 1em;
    }
    p,
    pre {
      white-space: pre-wrap;
    }
    ul,
    ol {
      padding-left: 1.3em;
    }
    code {
      font-size: 0.88em;
    }
    pre,
    :not(pre) > code {
      padding: 0.05em 0.25em;
      border-radius: 0.25rem;
      background: var(--sunken);
    }
    blockquote {
      padding-left: 0.6em;
      border-left: 3px solid var(--accent);
    }
  }
</style>
