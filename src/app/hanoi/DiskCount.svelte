<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { reconfigured, setupOf } from '../../subjects/solver/setup';
  import { notice } from '../state/notice.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  const { session }: { session: Session } = $props();
  const disks = $derived(setupOf(session.run)?.disks ?? 0);
  const id = $props.id();
  const words = $derived(settings.words.controls.options);
  let text = $derived(String(disks));
  let refused = $derived.by(() => {
    void disks;
    return false;
  });

  function commit(typed: string): void {
    try {
      session.apply(reconfigured(session.shown, { n: typed }));
      notice.clear();
      text = String(disks);
      refused = false;
    } catch (error) {
      notice.refuse(error);
      refused = text !== String(disks);
    }
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter') return;
    commit(text);
    // Handing the keys back lets the arrows step at once.
    if (!refused) event.currentTarget.blur();
  }
</script>

<div>
  <label for={id}>{words.disks}</label>
  <span>
    <Button label={words.fewer} icon={Minus} text="never" onclick={() => commit(`${disks - 1}`)} />
  </span>
  <input
    {id}
    type="text"
    inputmode="numeric"
    autocomplete="off"
    aria-invalid={refused}
    bind:value={text}
    onchange={() => commit(text)}
    {onkeydown}
  />
  <span>
    <Button label={words.more} icon={Plus} text="never" onclick={() => commit(`${disks + 1}`)} />
  </span>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.15rem;
  }
  span {
    display: contents;
  }
  label {
    margin-right: 0.25rem;
    white-space: nowrap;
  }
  input {
    width: 3.2rem;
    font-weight: 650;
    text-align: center;
  }
  @media (max-width: 960px) {
    span {
      display: none;
    }
  }
</style>
