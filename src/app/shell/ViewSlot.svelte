<script lang="ts">
  import Maximize2 from '@lucide/svelte/icons/maximize-2';
  import Minimize2 from '@lucide/svelte/icons/minimize-2';
  import X from '@lucide/svelte/icons/x';
  import { setContext } from 'svelte';
  import CodeView from '../code/CodeView.svelte';
  import CountingView from '../counting/CountingView.svelte';
  import DiagnosisView from '../diagnosis/DiagnosisView.svelte';
  import OutputView from '../output/OutputView.svelte';
  import StackView from '../stack/StackView.svelte';
  import type { View } from '../state/arrangement.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import TowersView from '../towers/TowersView.svelte';
  import TreeView from '../tree/TreeView.svelte';
  import Button from '../ui/Button.svelte';
  import { PANEL_TOOLS, type PanelTools } from '../ui/panel-tools';

  const COMPONENTS = {
    code: CodeView,
    stack: StackView,
    tree: TreeView,
    output: OutputView,
    diagnosis: DiagnosisView,
    counting: CountingView,
  };

  const { session, view, presenting }: { session: Session; view: View; presenting: boolean } =
    $props();
  const words = $derived(settings.words.teaching);
  const name = $derived(settings.words.views.names[view]);
  const maximised = $derived(session.arrangement.maximised === view);

  setContext<PanelTools>(PANEL_TOOLS, () => tools);
</script>

{#snippet tools()}
  {#if presenting || maximised}
    <Button
      label={words.maximise(name)}
      icon={maximised ? Minimize2 : Maximize2}
      text="never"
      aria-pressed={maximised}
      onclick={() => session.arrangement.toggleMaximised(view)}
    />
    <Button
      label={words.hide(name)}
      icon={X}
      text="never"
      onclick={() => session.arrangement.toggle(view)}
    />
  {/if}
{/snippet}

{#if view !== 'towers'}
  {const Shown = $derived(COMPONENTS[view])}
  <Shown {session} />
{:else if session.run.moves}
  <TowersView {session} moves={session.run.moves} />
{/if}
