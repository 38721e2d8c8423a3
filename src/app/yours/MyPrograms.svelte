<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { LANGUAGES } from '../../engines/languages';
  import type { PopupProps } from '../state/edition';
  import { nameOf, type KeptProgram, type Program } from '../state/programs.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Popup from '../ui/Popup.svelte';
  import { saveCode } from '../ui/save';
  import ShelfRow from '../ui/ShelfRow.svelte';

  const MAX_NAME = 60;

  const { app, onclose }: PopupProps = $props();
  const words = $derived(settings.words.yours.mine);
  const { draft } = $derived(app.code);
  const { programs } = $derived(draft);
  /** These keep their rows, so that no other program slides under a second click. */
  let deleted = $state.raw<readonly (KeptProgram & { wasOpen: boolean })[]>([]);
  let renaming = $state<string>();
  const kept = $derived(programs.all);
  const rows = $derived(
    [...kept, ...deleted.filter(({ id }) => !kept.some((other) => other.id === id))].sort(
      (one, other) => other.changed - one.changed || one.id.localeCompare(other.id),
    ),
  );

  const titleOf = (program: KeptProgram): string => nameOf(program) ?? words.untitled;

  function detailsOf({ language, code, changed }: KeptProgram): string {
    const when = new Intl.DateTimeFormat(settings.words.language, {
      dateStyle: 'medium',
      timeStyle: 'medium',
    });
    const lines = words.lines(code.trimEnd().split('\n').length);
    return [LANGUAGES[language].name, lines, when.format(changed)].join(' · ');
  }

  function open(program: Program): void {
    app.code.edit(program);
    onclose();
  }

  function rename({ id }: KeptProgram, name: string): void {
    const stored = renaming === id && programs.get(id);
    renaming = undefined;
    if (stored && name !== titleOf(stored))
      programs.put({ ...stored, name: name.trim() || undefined });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') renaming = undefined;
    event.currentTarget.blur();
  }

  function remove(program: KeptProgram): void {
    const others = deleted.filter(({ id }) => id !== program.id);
    deleted = [...others, { ...program, wasOpen: program.id === draft.id }];
    draft.remove(program.id);
  }

  function restore({ wasOpen, ...program }: (typeof deleted)[number]): void {
    programs.put(program);
    if (wasOpen) draft.open(program);
  }

  function download(program: KeptProgram): void {
    const name = `${titleOf(program)}.${LANGUAGES[program.language].endings[0]}`;
    saveCode(program.code, name);
  }
</script>

<svelte:window onstorage={() => programs.refresh()} />

<Popup title={words.title} place="top" width={34} {onclose}>
  <ul>
    {#each rows as program (program.id)}
      {const name = $derived(titleOf(program))}
      {const gone = $derived(
        kept.includes(program) ? undefined : deleted.find(({ id }) => id === program.id),
      )}
      {#snippet nameField()}
        <input
          type="text"
          aria-label={words.name}
          maxlength={MAX_NAME}
          value={name}
          {@attach (input) => (input.focus(), input.select())}
          {onkeydown}
          onblur={({ currentTarget }) => rename(program, currentTarget.value)}
        />
      {/snippet}
      <ShelfRow
        {name}
        details={detailsOf(program)}
        isCurrent={program.id === draft.id}
        onopen={() => open(program)}
        onrestore={gone && (() => restore(gone))}
        editor={renaming === program.id ? nameField : undefined}
      >
        <Button
          label={words.rename(name)}
          icon={Pencil}
          text="never"
          onclick={() => (renaming = program.id)}
        />
        <Button
          label={words.download(name)}
          icon={Download}
          text="never"
          onclick={() => download(program)}
        />
        <Button
          label={words.delete(name)}
          icon={Trash}
          text="never"
          onclick={() => remove(program)}
        />
      </ShelfRow>
    {/each}
  </ul>
  <p class="hint">{words.hint}</p>
  <Button
    label={words.fresh}
    icon={Plus}
    look="outlined"
    onclick={() => open({ language: draft.program.language, code: '', input: '' })}
  />
</Popup>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  input {
    flex: 1;
  }
</style>
