<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: LucideIcon;
    /** When the label is written beside the icon. It is always the button's name and tooltip. */
    text?: 'always' | 'wide' | 'never';
    look?: 'plain' | 'outlined' | 'primary' | 'link';
    /** Unlike `disabled`, this keeps the focus, so stepping to the end does not lose it. */
    idle?: boolean;
  }

  const { label, icon: Icon, text = 'always', look = 'plain', idle, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={[look, text]}
  aria-label={label}
  aria-disabled={idle || undefined}
  title={text === 'always' ? undefined : label}
  {...rest}
>
  {#if Icon}<Icon size="1.2em" aria-hidden="true" />{/if}
  {#if text !== 'never'}<span>{label}</span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
    min-width: var(--target);
    max-width: 100%;
    min-height: var(--target);
    border: 1px solid transparent;
    border-radius: 0.45rem;
  }
  .always,
  .wide {
    padding: 0 0.6rem;
  }
  button > :global(svg) {
    flex: none;
  }
  button:hover {
    background: var(--line);
  }
  .link {
    color: var(--accent);
    text-decoration: underline;
  }
  .outlined {
    border-color: var(--line);
    background: var(--surface);
  }
  button[aria-pressed='true'],
  button[aria-expanded='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  .primary,
  .primary:hover {
    background: var(--accent);
    color: var(--accent-ink);
    font-weight: 600;
  }
  button[aria-disabled],
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  :global([data-present]) .wide {
    padding: 0;
  }
  :global([data-present]) .wide span {
    display: none;
  }
  @media (max-width: 1150px) {
    .wide span {
      display: none;
    }
    .wide {
      padding: 0;
    }
  }
</style>
