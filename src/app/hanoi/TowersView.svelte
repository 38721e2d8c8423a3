<script lang="ts">
  import { boardOf } from '../../subjects/pictures/towers';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Panel from '../ui/Panel.svelte';
  import Towers from './Towers.svelte';

  const { session }: { session: Session } = $props();
  const board = $derived(session.run.subject.moves && boardOf(session.scene));
</script>

<Panel title={settings.words.views.names.towers} plain={!board?.warning}>
  {#snippet caption()}
    {#if board?.warning}<span class="error">{board.warning}</span>{/if}
  {/snippet}
  {#if board}<Towers {board} />{/if}
</Panel>
