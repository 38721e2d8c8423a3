<script lang="ts">
  import { untrack } from 'svelte';
  import { AUTHORING } from '../../wording/authoring';
  import type { PopupProps } from '../state/edition';
  import { addStop } from '../state/lesson/authoring';
  import type { Player } from '../state/lesson/player.svelte';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Popup from '../ui/Popup.svelte';
  import LessonEditor from './LessonEditor.svelte';
  import MyLessons from './MyLessons.svelte';
  import StopDialog from './StopDialog.svelte';

  const { app, onclose }: PopupProps = $props();
  const { player } = $derived(app.lesson);
  /** The stop in the dialog. All that is done to it there is undone as one, with its adding. */
  let editing = $state.raw<{ id?: string }>();

  async function add(player: Player): Promise<void> {
    const topic: { id?: string } = {};
    try {
      topic.id = await addStop(app, player, topic);
      editing = topic;
    } catch (error) {
      onclose();
      notice.refuse(error);
    }
  }

  $effect(() => {
    const { popup } = app;
    untrack(() => {
      if (app.session) app.session.playing = false;
      editing = popup === 'stop' ? { id: player?.place?.stop.id } : undefined;
      if (popup === 'add-stop') app.lesson.load().then(add, () => (onclose(), notice.notFetched()));
    });
  });
</script>

{#if player && app.popup === 'lessons'}
  <MyLessons {player} {onclose} />
{:else if player?.kept && app.popup === 'stops'}
  <Popup title={AUTHORING[settings.words.language].editLesson} place="top" {onclose}>
    <div style:--list-height="50dvh"><LessonEditor {app} {player} kept={player.kept} /></div>
  </Popup>
{:else if player?.kept && editing?.id}
  <StopDialog {app} {player} kept={player.kept} id={editing.id} topic={editing} {onclose} />
{/if}
