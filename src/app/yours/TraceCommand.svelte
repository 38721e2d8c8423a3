<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { LANGUAGES } from '../../engines/languages';
  import { classFileName, traceCommand } from '../../engines/trace-command';
  import type { Program } from '../state/programs.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import { saveCode } from '../ui/save';

  const { program }: { program: Program } = $props();
  const words = $derived(settings.words.yours.command);
  const file = $derived(classFileName(program.language, program.code));
  const command = $derived(traceCommand(file, program));
</script>

<div role="group" aria-label={words.title}>
  <p>{words.how(LANGUAGES[program.language].name)}</p>
  <!-- A line must not break between an option's dashes. -->
  <code>
    {#each command.split(/(--\w+)/) as part, place (place)}<span
        class={{ option: place % 2 === 1 }}
      >
        {part}
      </span>{/each}
  </code>
  <div class="row">
    <Button
      label={settings.words.yours.mine.download(file)}
      icon={Download}
      look="primary"
      onclick={() => saveCode(program.code, file)}
    />
    <Button label={words.copy} icon={Copy} look="outlined" onclick={() => copyText(command)} />
  </div>
  <p class="hint">{words.needs}</p>
</div>

<style>
  [role='group'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  code {
    padding: 0.4rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: var(--surface);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    user-select: all;
  }
  .option {
    white-space: nowrap;
  }
</style>
