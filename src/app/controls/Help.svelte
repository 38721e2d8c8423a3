<script lang="ts">
  import { keysOf } from '../../trace/names';
  import type { PopupProps } from '../state/edition';
  import { settings } from '../state/settings.svelte';
  import Check from '../ui/Check.svelte';
  import Popup from '../ui/Popup.svelte';
  import { COMMANDS } from './commands';
  import { keyCaps } from '../ui/keyboard';

  const { app, onclose }: PopupProps = $props();
  const names = $derived(
    keysOf(COMMANDS).filter((name) => name !== 'addStop' || app.edition.authoring),
  );
  const words = $derived(settings.words.controls);
</script>

<Popup title={words.commands.help} place="centre" width={46} {onclose}>
  <dl>
    {#each names as name (name)}
      <div>
        <dt>
          {#each keyCaps(COMMANDS[name].key, settings.words) as cap (cap)}<kbd>{cap}</kbd>{/each}
        </dt>
        <dd>{words.commands[name]}</dd>
      </div>
    {/each}
  </dl>
  <p class="hint">{words.listKeys}</p>
  <p class="hint">{words.practiceKeys}</p>
  <Check
    label={words.letterKeys}
    checked={settings.choices.letterKeys}
    onchange={(letterKeys) => settings.choose({ letterKeys })}
  />
</Popup>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.45rem 1rem;
    margin: 0;
  }
  dl > div {
    display: grid;
    grid-template-columns: 6rem 1fr;
    align-items: baseline;
  }
  dd {
    margin: 0;
  }
  kbd {
    margin-right: 0.2rem;
    padding: 0.1rem 0.4rem;
    border: 1px solid var(--outline);
    border-radius: 0.3rem;
    background: var(--sunken);
    font-size: var(--small);
  }
</style>
