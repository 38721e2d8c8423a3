<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, checked, onchange }: Props = $props();
</script>

<label class="check">
  <input
    type="checkbox"
    {checked}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
  {label}
</label>
