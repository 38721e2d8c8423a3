<script lang="ts">
  import { blanksIn } from '../../engines/offered-call';
  import type { OfferedCall } from '../../engines/signature';
  import { settings } from '../state/settings.svelte';

  interface Props {
    id: string;
    text: string;
    offer: OfferedCall | undefined;
    isInvalid: boolean;
    /** The id of what is said about the call. */
    describedBy: string;
    onedit: (text: string) => void;
    onrun: () => void;
  }

  const { id, text, offer, isInvalid, describedBy, onedit, onrun }: Props = $props();
  let field: HTMLInputElement;

  /** Selects the next parameter's name, so that typing replaces it. Tells whether there is one. */
  function selectBlank(from: number): boolean {
    const blank = blanksIn(field.value, offer).find(([start]) => start >= from);
    if (blank) field.setSelectionRange(...blank);
    return blank !== undefined;
  }

  export function focus(): void {
    field.focus();
    selectBlank(0);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    if (isComposing) return;
    if (key === 'Enter') onrun();
    else if (key === 'Escape') field.blur();
    else if (key === 'Tab' && !shiftKey && selectBlank(field.selectionEnd ?? 0))
      event.preventDefault();
  }
</script>

<input
  {id}
  bind:this={field}
  type="text"
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  enterkeyhint="go"
  placeholder={settings.words.yours.call.optional}
  aria-invalid={isInvalid}
  aria-describedby={describedBy}
  value={text}
  oninput={() => onedit(field.value)}
  {onkeydown}
/>

<style>
  input {
    width: 100%;
    color: var(--ink);
    font-family: var(--mono);
  }
  input::placeholder {
    color: var(--muted);
    font-family: var(--sans);
  }
</style>
