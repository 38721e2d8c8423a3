<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Ban from '@lucide/svelte/icons/ban';
  import Hash from '@lucide/svelte/icons/hash';
  import Endless from '@lucide/svelte/icons/infinity';
  import Split from '@lucide/svelte/icons/split';
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import type { Finding } from '../../wording/explain-finding';

  const ICONS: Partial<Record<Finding['kind'], LucideIcon>> = {
    detour: Split,
    'wrong-disk': Hash,
    illegal: Ban,
    runaway: Endless,
    'no-progress': Endless,
    'base-missed': Endless,
  };

  const { kind }: { kind: Finding['kind'] } = $props();
  const Icon = $derived(ICONS[kind] ?? Alert);
</script>

<Icon size="1.1rem" color="var(--danger)" strokeWidth={2.5} style="flex: none" aria-hidden="true" />
