<script lang="ts">
  import Maximize2 from '@lucide/svelte/icons/maximize-2';
  import Minimize2 from '@lucide/svelte/icons/minimize-2';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { setContext } from 'svelte';
  import { PROGRAM_LANGUAGES } from '../../engines/languages';
  import type { View } from '../../subjects/view-state';
  import CodeView from '../code/CodeView.svelte';
  import TowersView from '../hanoi/TowersView.svelte';
  import OutputView from '../output/OutputView.svelte';
  import StackView from '../stack/StackView.svelte';
  import type { AppState } from '../state/app.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import TreeView from '../tree/TreeView.svelte';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { listenForNeed } from '../ui/need';
  import { PANEL_TOOLS, type PanelTools } from '../ui/panel-tools';
  import { ON_DEMAND } from './on-demand';

  const COMPONENTS = {
    code: CodeView,
    stack: StackView,
    tree: TreeView,
    towers: TowersView,
    output: OutputView,
  };

  interface Props {
    app: AppState;
    session: Session;
    view: View;
    /** Gets the height, in rems, that the view's text turns out to need. */
    onneed: (height: number) => void;
  }

  const { app, session, view, onneed }: Props = $props();
  const words = $derived(settings.words.teaching);
  const name = $derived(settings.words.views.names[view]);
  const maximised = $derived(session.maximised === view);

  /** The language of the built-in listing, if it runs here. */
  const editableIn = $derived(
    app.mode === 'debug' && app.edition.yourCode && !app.embedded
      ? PROGRAM_LANGUAGES.find((language) => language === session.sheet.language)
      : undefined,
  );

  function edit(): void {
    if (!editableIn) return;
    // A listing reads the number of disks.
    app.code.edit({
      language: editableIn,
      code: session.sheet.text,
      input: app.debug.setupLink.n ?? '',
    });
    app.enter('code');
  }

  setContext<PanelTools>(PANEL_TOOLS, () => tools);
  listenForNeed((height) => onneed(height));
</script>

{#snippet tools()}
  {#if view === 'code' && editableIn}
    <Button label={settings.words.yours.editThis} icon={Pencil} text="never" onclick={edit} />
  {/if}
  {#if app.presenting || maximised}
    <Button
      label={words.maximise(name)}
      icon={maximised ? Minimize2 : Maximize2}
      text="never"
      aria-pressed={maximised}
      onclick={() => session.change({ maximised: maximised ? undefined : view })}
    />
    <Button
      label={words.hide(name)}
      icon={X}
      text="never"
      onclick={() => session.toggleView(view)}
    />
  {/if}
{/snippet}

{#if view === 'diagnosis'}
  <Lazy load={ON_DEMAND.diagnosis} props={{ app, session }} />
{:else if view === 'data' || view === 'cost' || view === 'counting'}
  <Lazy load={ON_DEMAND[view]} props={{ session }} />
{:else}
  {const Shown = $derived(COMPONENTS[view])}
  <Shown {session} />
{/if}
