<script lang="ts">
  import type { Snippet } from 'svelte';
  import { narrate } from '../../subjects/scene';
  import { notice } from '../state/notice.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    session: Session;
    news: string | undefined;
    children: Snippet;
  }

  const { session, news, children }: Props = $props();
  const { block } = $derived(session.scene);
  const running = $derived(session.position.frames.at(-1));
  const bindings = $derived((running && session.run.subject.bindings?.(running)) ?? []);

  $effect(() => (news ? notice.fade() : undefined));
</script>

<div class="narration">
  {#if news}<p role="alert">{news}</p>{/if}
  <!-- Play outruns speech, so only the step at which it stops is announced. -->
  <p role="status" aria-live={session.playing ? 'off' : 'polite'}>
    {narrate(session.scene)}
  </p>
  {@render children()}
  {#if block}
    <Button
      label={settings.words.teaching.openBlock}
      look="link"
      onclick={() => session.goTo(block.entered)}
    />
  {:else if bindings.length > 0}
    <p class="bindings">
      {#each bindings as { binding, value } (binding)}
        <code>{binding} <b>({value})</b></code>
      {/each}
    </p>
  {/if}
</div>

<style>
  .narration {
    display: flex;
    align-items: center;
    gap: 0.2rem 1rem;
    min-height: 2.55rem;
    padding: 0 0.3rem;
  }
  [role='status'] {
    flex: 1;
    font-size: 1.15rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  [role='alert'] {
    max-width: 50%;
    padding: 0.15rem 0.5rem;
    border-radius: 0.3rem;
    background: var(--highlight);
    font-weight: 650;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .bindings {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.1rem 0.3rem;
    line-height: 1.2rem;
    font-size: var(--small);
  }
  code {
    padding: 0 0.4rem;
    border-radius: 0.3rem;
    background: var(--accent-soft);
  }
  b {
    color: var(--accent);
  }
  @media (max-width: 900px) {
    [role='status'] {
      font-size: 1rem;
    }
  }
  /* One paragraph, of a height that most steps keep. */
  @media (max-width: 599px) {
    .narration {
      --target: 1.7rem;
      display: block;
      align-content: center;
      min-height: 4.2rem;
      line-height: 1.2;
    }
    p,
    .bindings {
      display: inline;
    }
    [role='alert'] {
      padding-block: 0;
    }
    code {
      margin-right: 0.2rem;
      display: inline-block;
    }
  }
</style>
