<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Flag from '@lucide/svelte/icons/flag';
  import Library from '@lucide/svelte/icons/library';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo from '@lucide/svelte/icons/redo';
  import Save from '@lucide/svelte/icons/save';
  import Trash from '@lucide/svelte/icons/trash';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Undo from '@lucide/svelte/icons/undo';
  import { moved, removed, retitled } from '../../subjects/lesson/edits';
  import { LESSON_LIMITS } from '../../subjects/lesson/limits';
  import { AUTHORING } from '../../wording/authoring';
  import CommandButton from '../controls/CommandButton.svelte';
  import type { AppState } from '../state/app.svelte';
  import type { KeptLesson } from '../state/lesson/kept.svelte';
  import type { Player } from '../state/lesson/player.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import EditOffer from './EditOffer.svelte';
  import { saveLessonFile } from './save-file';

  const { app, player, kept }: { app: AppState; player: Player; kept: KeptLesson } = $props();
  const words = $derived(AUTHORING[settings.words.language]);
  const { index, lesson } = $derived(player);
  const stop = $derived(player.place?.stop);
  const naming = {};

  function move(by: number): void {
    if (stop) kept.edit(moved(stop.id, index + by));
  }

  /** The next stop takes the place of a deleted one, and the second click of two is not meant for it. */
  function remove({ detail: clicks }: MouseEvent): void {
    if (stop && clicks < 2) kept.edit(removed(stop.id));
  }

  function undoByKey(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, shiftKey, code, key, target } = event;
    const isZ = key.toLowerCase() === 'z' || (code === 'KeyZ' && !/^[a-z]$/i.test(key));
    const isTyping = target instanceof Element && target.matches('input[type="text"], textarea');
    if (!(ctrlKey || metaKey) || !isZ || isTyping) return;
    event.preventDefault();
    if (shiftKey) kept.redo();
    else kept.undo();
  }

  function keepInSight(row: HTMLElement): void {
    void index;
    row.scrollIntoView({ block: 'nearest' });
  }
</script>

<svelte:window onkeydown={undoByKey} />

<div class="editor">
  <div class="bar">
    <input
      type="text"
      aria-label={words.lessonTitle}
      placeholder={words.lessonTitle}
      maxlength={LESSON_LIMITS.title}
      value={lesson.title}
      onkeydown={({ key, isComposing, currentTarget }) =>
        key === 'Enter' && !isComposing && currentTarget.blur()}
      oninput={({ currentTarget }) => kept.edit(retitled(currentTarget.value), naming)}
    />
    <Button
      label={words.save}
      icon={Save}
      text="never"
      onclick={({ detail }) => detail < 2 && saveLessonFile(lesson)}
    />
    <Button
      label={words.mine.title}
      icon={Library}
      text="never"
      aria-haspopup="dialog"
      onclick={() => (app.popup = 'lessons')}
    />
  </div>
  {#if !kept.isStored}<p class="error" role="alert">{words.notStored}</p>{/if}
  <EditOffer {app} />
  <ol aria-label={words.stops}>
    {#each lesson.stops as { id, title, asks, outdated }, at (id)}
      <li {@attach at === index && keepInSight}>
        <button
          type="button"
          class={{ untitled: !title.trim() }}
          aria-current={at === index ? 'step' : undefined}
          onclick={() => player.goTo(at, false)}
          ondblclick={() => (app.popup = 'stop')}
        >
          <small>{at + 1}</small>
          <span>
            {asks && at === index && player.isAsking
              ? settings.words.predict.title
              : title.trim() || words.goesOn}
          </span>
          {#if asks}<CircleHelp size="1em" role="img" aria-label={words.asks} />{/if}
          {#if outdated}<TriangleAlert
              size="1em"
              role="img"
              aria-label={words.outdated}
              color="var(--danger)"
            />{/if}
        </button>
      </li>
    {/each}
  </ol>
  <div class="bar tools">
    <CommandButton {app} name="addStop" icon={Flag} text="never" idle={!stop} />
    <Button
      label={words.editStop}
      icon={Pencil}
      text="never"
      idle={!stop}
      aria-haspopup="dialog"
      onclick={() => stop && (app.popup = 'stop')}
    />
    <Button
      label={words.moveUp}
      icon={ArrowUp}
      text="never"
      idle={index === 0}
      onclick={() => move(-1)}
    />
    <Button
      label={words.moveDown}
      icon={ArrowDown}
      text="never"
      idle={index >= lesson.stops.length - 1}
      onclick={() => move(1)}
    />
    <Button label={words.deleteStop} icon={Trash} text="never" idle={!stop} onclick={remove} />
    <Button
      label={words.undo}
      icon={Undo}
      text="never"
      idle={!kept.canUndo}
      onclick={() => kept.undo()}
    />
    <Button
      label={words.redo}
      icon={Redo}
      text="never"
      idle={!kept.canRedo}
      onclick={() => kept.redo()}
    />
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .bar {
    display: flex;
    align-items: center;
  }
  input {
    flex: 1;
    margin-right: 0.2rem;
    font-weight: 600;
  }
  .tools {
    justify-content: space-between;
  }
  .tools > :global(button) {
    flex: 0 1 var(--target);
    min-width: 24px;
  }
  /* Its height does not depend on what it holds, so the buttons stay under the pointer. */
  ol {
    height: var(--list-height, 24dvh);
    margin: 0;
    padding: 0;
    overflow: auto;
    border-block: 1px solid var(--line);
    list-style: none;
  }
  li button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    min-height: calc(var(--target) - 0.3rem);
    padding: 0 0.4rem;
    border-radius: 0.3rem;
    outline-offset: -2px;
    text-align: start;
  }
  li button:hover {
    background: var(--sunken);
  }
  li button[aria-current] {
    background: var(--accent-soft);
    font-weight: 600;
  }
  small {
    min-width: 1.2rem;
    text-align: end;
  }
  small,
  .untitled {
    color: var(--muted);
  }
  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .untitled span {
    padding-left: 0.8rem;
  }
</style>
