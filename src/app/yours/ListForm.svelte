<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { isForeign, likelyLanguageOf } from '../../engines/recognise';
  import { openText } from '../../formats/open';
  import CorrectionFields from '../hanoi/CorrectionFields.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import type { ModeProps } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { intoSight } from '../ui/into-sight';
  import Panel from '../ui/Panel.svelte';
  import Editor from './Editor.svelte';
  import { looksLikeProgram } from './misplaced';
  import Offer from './Offer.svelte';

  const { app }: ModeProps = $props();
  const words = $derived(settings.words.yours);
  const { draft } = $derived(app.code);
  const attempt = $derived.by(() => {
    // A refusal holds only for the text that had it.
    void draft.list;
    return new Attempt();
  });
  const isProgram = $derived(looksLikeProgram(draft.list));

  function moveToProgram(): void {
    const likely = likelyLanguageOf(draft.list);
    app.code.edit({
      language: likely && !isForeign(likely) ? likely : draft.program.language,
      code: draft.list,
      input: '',
    });
    draft.editList('');
  }

  function check(): void {
    attempt.run(() => app.open(openText(draft.list, app.code.corrections)));
  }
</script>

<div class="form">
  <Panel title={words.listEditor}>
    <Editor
      label={words.listEditor}
      text={draft.list}
      onedit={(list) => draft.editList(list)}
      onrun={check}
    />
  </Panel>
  <div class="side">
    <p>{words.listHint}</p>
    <CorrectionFields bind:corrections={app.code.corrections} />
    <Button label={words.check} icon={ListChecks} look="primary" onclick={check} />
    {#if attempt.message && !isProgram}
      <p class="error" role="alert" {@attach intoSight}>
        {attempt.message}
      </p>
    {/if}
  </div>
</div>
{#if isProgram}
  <Offer text={words.looksLikeProgram}>
    <Button label={words.moveTo(words.program)} look="outlined" onclick={moveToProgram} />
  </Offer>
{/if}
