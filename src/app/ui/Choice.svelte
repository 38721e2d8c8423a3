<script lang="ts" generics="Option extends string | number">
  import { settled } from './keyboard';

  interface Props {
    label: string;
    value: Option;
    options: readonly Option[];
    textOf?: (option: Option) => string;
    disabled?: boolean;
    /** Where the neighbourhood says what it is, the label is only for screen readers. */
    bare?: boolean;
    onchoose: (option: Option) => void;
  }

  const { label, value, options, textOf = String, disabled, bare, onchoose }: Props = $props();
  const id = $props.id();

  /** A key that changes a closed list is only passing through it. */
  let browsing = false;

  function onkeydown({ key, currentTarget }: KeyboardEvent & { currentTarget: Element }): void {
    if (key === 'Enter' || key === 'Escape') settled.add(currentTarget);
    browsing = true;
    setTimeout(() => (browsing = false));
  }

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    if (!browsing && currentTarget === document.activeElement) settled.add(currentTarget);
    const option = options[currentTarget.selectedIndex];
    if (option !== undefined) onchoose(option);
    // A choice that was refused must not stay on show.
    currentTarget.selectedIndex = options.indexOf(value);
  }
</script>

<div class="field">
  <label for={id} class={{ unseen: bare }}>{label}</label>
  <select
    {id}
    {value}
    {disabled}
    onchange={choose}
    {onkeydown}
    onpointerdown={({ currentTarget }) => settled.add(currentTarget)}
    onblur={({ currentTarget }) => settled.delete(currentTarget)}
  >
    {#each options as option (option)}
      <option value={option}>{textOf(option)}</option>
    {/each}
  </select>
</div>
