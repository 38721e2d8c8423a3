<script lang="ts">
  import { STRIDES } from '../../trace/strides';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Choice from '../ui/Choice.svelte';

  const { session }: { session: Session } = $props();
  const words = $derived(settings.words.controls);
</script>

<Choice
  label={words.advanceBy}
  value={session.view.stride}
  options={STRIDES}
  textOf={(stride) => words.strides[stride]}
  onchoose={(stride) => session.change({ stride })}
/>
