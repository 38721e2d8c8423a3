<script lang="ts">
  import { changed, moved, removed, type Edit } from '../../subjects/lesson/edits';
  import { LESSON_LIMITS } from '../../subjects/lesson/limits';
  import { questionAt, shownAt, titleOf, type Stop } from '../../subjects/lesson/model';
  import { AUTHORING } from '../../wording/authoring';
  import type { PopupProps } from '../state/edition';
  import { screenOf } from '../state/lesson/authoring';
  import type { KeptLesson } from '../state/lesson/kept.svelte';
  import type { Player } from '../state/lesson/player.svelte';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Popup from '../ui/Popup.svelte';

  interface Props extends PopupProps {
    player: Player;
    kept: KeptLesson;
    id: string;
    topic: object;
  }

  const { app, player, kept, id, topic, onclose }: Props = $props();
  const words = $derived(AUTHORING[settings.words.language]);
  const { lesson } = $derived(kept);
  const index = $derived(lesson.stops.findIndex((stop) => stop.id === id));
  const stop = $derived(lesson.stops[index]);
  const others = $derived(lesson.stops.filter((other) => other !== stop));
  const question = $derived(stop && questionAt(lesson, stop));
  const isNew = $derived(app.popup === 'add-stop');

  // Another tab may delete it.
  $effect(() => (stop ? undefined : onclose()));

  const edit = (change: Edit): void => kept.edit(change, topic);
  const change = (fields: Partial<Stop>): void => edit(changed({ [id]: fields }));

  function placeText(place: number): string {
    const before = others[place - 1];
    return before ? words.after(place, before.title) : words.first;
  }

  /** Gives this screen to a stop that had lost its place, which keeps its own text. */
  function mend({ id: lost }: Stop, { run, view, puzzle }: Stop): void {
    const screen = changed({ [lost]: { run, view, puzzle, outdated: undefined } });
    edit((outline) => removed(id)(screen(outline)));
  }

  function openRun(stop: Stop): void {
    const shown = shownAt(lesson, stop);
    onclose();
    app.open(shown.run);
    app.session?.showAs(shown.view);
  }

  function onkeydown(event: KeyboardEvent): void {
    const ends = event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey;
    if (event.key !== 'Enter' || event.isComposing || !ends) return;
    event.preventDefault();
    onclose();
  }

  /** After the dialog has opened, and has given the focus to its first button. */
  function takeFocus(input: HTMLInputElement): void {
    queueMicrotask(() => (input.focus(), input.select()));
  }
</script>

{#if stop}
  <Popup
    title={words.stopIn(index + 1, titleOf(lesson, settings.words))}
    place="top"
    width={30}
    {onclose}
  >
    {#each isNew ? others.filter(({ outdated }) => outdated) : [] as lost (lost.id)}
      <Button
        label={words.mend(lost.title || words.goesOn)}
        look="outlined"
        onclick={() => mend(lost, stop)}
      />
    {/each}
    <label class="field">
      <span>{words.title}</span>
      <input
        type="text"
        maxlength={LESSON_LIMITS.title}
        placeholder={words.titleHint}
        value={stop.title}
        oninput={({ currentTarget }) => change({ title: currentTarget.value })}
        {onkeydown}
        {@attach takeFocus}
      />
    </label>
    <label class="field">
      <span>{words.note}</span>
      <textarea
        rows="6"
        maxlength={LESSON_LIMITS.note}
        placeholder={words.noteHint}
        value={stop.note}
        oninput={({ currentTarget }) => change({ note: currentTarget.value })}
        {onkeydown}></textarea>
    </label>
    {#if stop.note.length >= LESSON_LIMITS.note}<p class="error" role="alert">
        {words.noteFull(LESSON_LIMITS.note)}
      </p>{/if}
    {#if question}
      <div>
        <Check
          label={words.ask}
          checked={stop.asks ?? false}
          onchange={(asks) => change({ asks: asks || undefined })}
        />
        <p class="hint">{question.text(settings.words)}</p>
      </div>
    {:else}
      <p class="hint">{words.nothingToAsk}</p>
    {/if}
    {#if others.length > 0}
      <Choice
        label={words.position}
        value={index}
        options={[...lesson.stops.keys()]}
        textOf={placeText}
        onchoose={(place) => edit(moved(id, place))}
      />
    {/if}
    {#if !kept.isStored}<p class="error" role="alert">{words.notStored}</p>{/if}
    {#if !isNew}
      <div class="row">
        {#if player.aside}
          <Button
            label={words.useScreen}
            look="outlined"
            onclick={() => screenOf(app, kept).then(change, (error) => notice.refuse(error))}
          />
        {/if}
        {#if stop.outdated}
          <Button
            label={words.keepOutdated}
            look="outlined"
            onclick={() => change({ outdated: undefined })}
          />
        {/if}
        <Button label={words.openRun} look="outlined" onclick={() => openRun(stop)} />
      </div>
    {/if}
    <div class="row ends">
      <Button label={words.deleteStop} look="link" onclick={() => kept.edit(removed(id))} />
      <Button label={words.done} look="primary" onclick={onclose} />
    </div>
  </Popup>
{/if}

<style>
  textarea {
    padding: 0.4rem 0.5rem;
    resize: vertical;
  }
  .hint {
    overflow-wrap: anywhere;
  }
  .ends {
    justify-content: space-between;
  }
</style>
