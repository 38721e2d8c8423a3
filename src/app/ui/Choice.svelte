<script lang="ts" generics="Option extends string | number">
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

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const option = options[currentTarget.selectedIndex];
    if (option !== undefined) onchoose(option);
    // A choice that was refused must not stay on show.
    currentTarget.selectedIndex = options.indexOf(value);
  }
</script>

<div class="field">
  <label for={id} class={{ unseen: bare }}>{label}</label>
  <select {id} {value} {disabled} onchange={choose}>
    {#each options as option (option)}
      <option value={option}>{textOf(option)}</option>
    {/each}
  </select>
</div>
