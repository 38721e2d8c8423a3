<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { openMoveList } from '../../hanoi/opening';
  import type { Corrections } from '../../trace/program';
  import { Attempt } from '../state/attempt.svelte';
  import type { ModeProps } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import CorrectionFields from './CorrectionFields.svelte';
  import { draft } from './draft.svelte';
  import Editor from './Editor.svelte';

  const { app }: ModeProps = $props();
  const words = $derived(settings.words.yours);
  const attempt = new Attempt();
  let corrections = $state.raw<Corrections>({});

  function check(): void {
    attempt.run(() => app.keep(openMoveList(draft.list, corrections), draft.list));
  }
</script>

<div class="form">
  <Panel title={words.listEditor}>
    <Editor
      label={words.listEditor}
      language="text"
      text={draft.list}
      onedit={(list) => draft.editList(list)}
      onrun={check}
    />
  </Panel>
  <div class="side">
    <p>{words.listHint}</p>
    <CorrectionFields bind:corrections />
    <Button label={words.check} icon={ListChecks} look="primary" onclick={check} />
    {#if attempt.message}<p class="error" role="alert">{attempt.message}</p>{/if}
  </div>
</div>
