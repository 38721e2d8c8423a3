<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { AppState } from '../state/app.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { COMMANDS, type CommandName } from './commands';
  import { keyCaps } from '../ui/keyboard';

  interface Props extends Partial<ComponentProps<typeof Button>> {
    app: AppState;
    name: CommandName;
  }

  const { app, name, label, ...rest }: Props = $props();
  const { key, direction, run } = $derived(COMMANDS[name]);
  const text = $derived(label ?? settings.words.controls.commands[name]);
  const { cursor, steps } = $derived(app.session ?? app.debug.session);
  const idle = $derived(
    direction !== undefined && (direction > 0 ? cursor === steps : cursor <= 1n),
  );
</script>

<Button
  label={text}
  title="{text} ({keyCaps(key, settings.words).join(' + ')})"
  {idle}
  onclick={() => run(app)}
  {...rest}
/>
