<script lang="ts">
  import Maximize2 from '@lucide/svelte/icons/maximize-2';
  import Minimize2 from '@lucide/svelte/icons/minimize-2';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { setContext } from 'svelte';
  import CodeView from '../code/CodeView.svelte';
  import CountingView from '../counting/CountingView.svelte';
  import DiagnosisView from '../diagnosis/DiagnosisView.svelte';
  import OutputView from '../output/OutputView.svelte';
  import StackView from '../stack/StackView.svelte';
  import type { AppState } from '../state/app.svelte';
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
    counting: CountingView,
  };

  const { app, session, view }: { app: AppState; session: Session; view: View } = $props();
  const words = $derived(settings.words.teaching);
  const name = $derived(settings.words.views.names[view]);
  const maximised = $derived(session.arrangement.maximised === view);

  /** The built-in listing, if it is in a language that runs here. It reads the number of disks. */
  const editable = $derived.by(() => {
    const { language, text: code } = session.sheet;
    const runs = language === 'python' || language === 'typescript';
    if (!runs || app.mode !== 'debug' || !app.edition.yourCode || app.embedded) return undefined;
    return { language, code, input: String(app.setup.disks) };
  });

  setContext<PanelTools>(PANEL_TOOLS, () => tools);
</script>

{#snippet tools()}
  {#if view === 'code' && editable}
    <Button
      label={settings.words.yours.editThis}
      icon={Pencil}
      text="never"
      onclick={() => app.edit({ program: editable })}
    />
  {/if}
  {#if app.presenting || maximised}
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

{#if view === 'diagnosis'}
  <DiagnosisView {session} oncorrect={() => (app.popup = 'reading')} />
{:else if view !== 'towers'}
  {const Shown = $derived(COMPONENTS[view])}
  <Shown {session} />
{:else if session.run.moves}
  <TowersView {session} moves={session.run.moves} />
{/if}
