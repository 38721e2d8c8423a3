<script lang="ts">
  import { untrack } from 'svelte';
  import { problemOf } from '../../trace/refusal';
  import { explain } from '../../wording';
  import Debugger from '../shell/Debugger.svelte';
  import type { Offer } from '../state/app.svelte';
  import type { ModeProps } from '../state/edition';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { draft } from './draft.svelte';
  import ListForm from './ListForm.svelte';
  import { MAX_PACKED_LENGTH, pack, unpack } from './packing';
  import ProgramForm from './ProgramForm.svelte';

  const { app }: ModeProps = $props();
  const words = $derived(settings.words.yours);
  /** The program that a link should carry: the one on the screen. */
  const shown = $derived.by(() => {
    const source = app.session?.run.trace.source;
    if (!source) return draft.showsList ? undefined : draft.program;
    return source.kind === 'program' && source.language !== 'text'
      ? { ...source, language: source.language }
      : undefined;
  });

  async function accept(offer: Offer): Promise<void> {
    try {
      if ('list' in offer) {
        draft.editList(offer.list);
        draft.showsList = true;
      } else if ('packed' in offer) {
        draft.replace(await unpack(offer.packed));
        notice.tell((words) => words.yours.fromLink);
      } else {
        draft.replace(offer.program);
      }
    } catch (error) {
      const problem = problemOf(error);
      notice.warn((words) => words.controls.badLink(explain(problem, words)));
    }
    app.offer = undefined;
  }

  $effect(() => {
    const { offer } = app;
    if (offer) untrack(() => accept(offer));
  });

  $effect(() => {
    const program = shown;
    app.packedProgram = undefined;
    if (!program) return;
    void pack(program).then((packed) => {
      if (program === shown && packed.length <= MAX_PACKED_LENGTH) app.packedProgram = packed;
    });
  });
</script>

{#if app.session}
  <Debugger {app} />
{:else}
  <div class="row">
    <Button
      label={words.program}
      look="outlined"
      aria-pressed={!draft.showsList}
      onclick={() => (draft.showsList = false)}
    />
    <Button
      label={words.list}
      look="outlined"
      aria-pressed={draft.showsList}
      onclick={() => (draft.showsList = true)}
    />
    {#if app.own}<Button
        label={words.backToTrace}
        look="link"
        onclick={() => (app.editing = false)}
      />{/if}
  </div>
  <div class="forms">
    {#if draft.showsList}<ListForm {app} />{:else}<ProgramForm {app} />{/if}
  </div>
{/if}

<style>
  .forms {
    display: contents;
  }
  .forms :global {
    .form {
      display: grid;
      flex: 1;
      grid-template-columns: 1fr 22rem;
      gap: 0.8rem;
      min-height: 0;
    }
    .side {
      display: grid;
      align-content: start;
      gap: 0.7rem;
      padding-right: 0.3rem;
    }
    @media (max-width: 760px) {
      .form {
        grid-template: minmax(14rem, 1fr) auto / minmax(0, 1fr);
      }
    }
  }
</style>
