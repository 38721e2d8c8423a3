<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { runKeysIn, titleOf } from '../../subjects/lesson/model';
  import { AUTHORING } from '../../wording/authoring';
  import { LESSONS } from '../../wording/lessons';
  import { copyOurs } from '../state/lesson/authoring';
  import { KeptLesson } from '../state/lesson/kept.svelte';
  import type { Player } from '../state/lesson/player.svelte';
  import { loadRuns } from '../state/lesson/run-store';
  import { allShelved, shelve, unshelve, type Shelved } from '../state/lesson/shelf';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Popup from '../ui/Popup.svelte';
  import ShelfRow from '../ui/ShelfRow.svelte';

  const { player, onclose }: { player: Player; onclose: () => void } = $props();
  const { language, yours } = $derived(settings.words);
  const words = $derived(AUTHORING[language]);
  const inProgress = untrack(() => player.kept?.id);
  let kept = $state.raw(allShelved());
  /** These keep their rows, so that no other lesson slides under a second click. */
  let deleted = $state.raw<readonly Shelved[]>([]);
  const rows = $derived(
    [...kept, ...deleted.filter(({ id }) => !kept.some((other) => other.id === id))].sort(
      (one, other) => other.changed - one.changed,
    ),
  );

  function detailsOf({ stops, changed }: Shelved): string {
    const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
    return `${words.stopCount(stops.length)} · ${when.format(changed)}`;
  }

  async function leaveBy(action: () => unknown): Promise<void> {
    try {
      await action();
      onclose();
    } catch (error) {
      notice.refuse(error);
    }
  }

  async function remove(lesson: Shelved): Promise<void> {
    // With its runs at hand, Undo works even after another tab has swept them away.
    await loadRuns(runKeysIn(lesson));
    deleted = [...deleted.filter(({ id }) => id !== lesson.id), lesson];
    unshelve(lesson.id);
    if (player.kept?.id === lesson.id) player.take(undefined);
    kept = allShelved();
  }

  async function restore(lesson: Shelved): Promise<void> {
    shelve(lesson);
    kept = allShelved();
    if (lesson.id === inProgress)
      await KeptLesson.open(lesson.id).then(
        (kept) => player.open(kept),
        (error) => notice.refuse(error),
      );
  }
</script>

<svelte:window onstorage={() => (kept = allShelved())} />

<Popup title={words.mine.title} place="top" width={34} {onclose}>
  <ul>
    <ShelfRow
      name={LESSONS[language].title}
      details={words.mine.ours}
      isCurrent={player.isOurs}
      onopen={() => leaveBy(() => player.show('ours'))}
    >
      <Button
        label={words.makeCopy}
        icon={Copy}
        look="outlined"
        onclick={() => leaveBy(() => copyOurs(player))}
      />
    </ShelfRow>
    {#each rows as lesson (lesson.id)}
      {const name = $derived(titleOf(lesson, settings.words))}
      <ShelfRow
        {name}
        details={detailsOf(lesson)}
        isCurrent={lesson.id === player.shownKept?.id}
        onopen={() => leaveBy(async () => player.open(await KeptLesson.open(lesson.id)))}
        onrestore={kept.includes(lesson) ? undefined : () => restore(lesson)}
      >
        <Button
          label={yours.mine.delete(name)}
          icon={Trash}
          text="never"
          onclick={() => remove(lesson)}
        />
      </ShelfRow>
    {/each}
  </ul>
  <p class="hint">{words.mine.hint}</p>
  <Button
    label={words.mine.fresh}
    icon={Plus}
    look="outlined"
    onclick={() => leaveBy(async () => player.open(await KeptLesson.blank()))}
  />
</Popup>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
</style>
