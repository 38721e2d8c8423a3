<script lang="ts">
  import type { Corrections } from '../../hanoi/reading';
  import { settings } from '../state/settings.svelte';

  let { corrections = $bindable() }: { corrections: Corrections } = $props();
  const words = $derived(settings.words);
</script>

<div class="fields">
  {#each ['disks', 'from', 'to'] as const as key (key)}
    <label class="field">
      <span>{words.controls.options[key]}</span>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        placeholder={words.yours.reading.automatic}
        value={corrections[key] ?? ''}
        oninput={({ currentTarget }) =>
          (corrections = { ...corrections, [key]: currentTarget.value.trim() || undefined })}
      />
    </label>
  {/each}
</div>
