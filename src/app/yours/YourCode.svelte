<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import { LANGUAGES } from '../../engines/languages';
  import Debugger from '../debugger/Debugger.svelte';
  import type { ModeProps, OnDemand } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import CallBar from './CallBar.svelte';
  import ListForm from './ListForm.svelte';
  import ProgramForm from './ProgramForm.svelte';

  const { app }: ModeProps = $props();
  const words = $derived(settings.words.yours);
  const own = $derived(app.code);
  const loadOffer: OnDemand<ModeProps> = () =>
    app.lesson.load().then(() => import('../lesson/EditOffer.svelte'));
</script>

{#if !own.showsEditor}
  {#if app.lesson.hasKept || app.lesson.player?.kept}<Lazy
      load={loadOffer}
      props={{ app }}
      onfail={() => undefined}
    />{/if}
  <Debugger {app}>
    {#snippet call(session)}
      {#if own.program && !LANGUAGES[own.program.language].needsCommand}<CallBar
          {app}
          {session}
          program={own.program}
        />{/if}
    {/snippet}
  </Debugger>
{:else}
  <div class="row">
    <Button
      label={words.program}
      look="outlined"
      aria-pressed={!own.showsList}
      onclick={() => (own.showsList = false)}
    />
    <Button
      label={words.list}
      look="outlined"
      aria-pressed={own.showsList}
      onclick={() => (own.showsList = true)}
    />
    {#if own.hasRun}<Button
        label={words.backToTrace}
        look="link"
        onclick={() => (own.editing = false)}
      />{/if}
    <Button
      label={words.mine.title}
      icon={Library}
      look="outlined"
      aria-haspopup="dialog"
      style="margin-left: auto"
      onclick={() => (app.popup = 'programs')}
    />
  </div>
  <div class="forms">
    {#if own.showsList}<ListForm {app} />{:else}<ProgramForm {app} />{/if}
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
        grid-template: minmax(10rem, 1fr) auto / minmax(0, 1fr);
      }
      /* Run stays in sight where the form is longer than the screen. */
      .side > button {
        position: sticky;
        bottom: 0;
      }
      .side textarea {
        height: 3rem;
      }
    }
  }
</style>
