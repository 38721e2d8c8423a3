<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Copy from '@lucide/svelte/icons/copy';
  import Library from '@lucide/svelte/icons/library';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { MediaQuery } from 'svelte/reactivity';
  import { titleOf } from '../../subjects/lesson/model';
  import { itemAt } from '../../trace/lists';
  import { AUTHORING } from '../../wording/authoring';
  import { LESSONS } from '../../wording/lessons';
  import type { AppState } from '../state/app.svelte';
  import { copyOurs } from '../state/lesson/authoring';
  import type { Player } from '../state/lesson/player.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import LessonEditor from './LessonEditor.svelte';
  import Note from './Note.svelte';

  const { app, player }: { app: AppState; player: Player } = $props();
  const words = $derived(LESSONS[settings.words.language]);
  const authoring = $derived(AUTHORING[settings.words.language]);
  const small = new MediaQuery('(max-width: 900px), (max-height: 560px)');
  const { place, places, isAsking, shownKept: kept } = $derived(player);
  const canWrite = $derived(app.edition.authoring && !app.presenting && !app.embedded);
  const hasEditor = $derived(canWrite && !small.current && kept);
  const heads = $derived(places.flatMap(({ beat }, index) => (beat === 0 ? index : [])));
  const beats = $derived(places.filter(({ head }) => head === place?.head));

  /** The title and the note may well give a question's answer away. */
  function titleAt(index: number): string {
    const { head, stop } = itemAt(places, index);
    if (isAsking && head === place?.head) return settings.words.predict.title;
    return stop.asks && index > player.index
      ? settings.words.predict.title
      : head.title || titleOf(player.lesson, settings.words);
  }
</script>

<section aria-label={settings.words.teaching.modes.lesson}>
  <!-- A long text scrolls, and so must take the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="story"
    tabindex="0"
    aria-live="polite"
    {@attach (story) => void (place?.note, story.scrollTo(0, 0))}
  >
    {#if place}
      <p class="hint place">
        {player.isOurs
          ? words.place(place.scene + 1, heads.length)
          : authoring.place(player.index + 1, places.length)}
      </p>
      <h2 class={{ ours: player.isOurs }}>{titleAt(player.index)}</h2>
      {#if place.stop.outdated && canWrite}<p class="outdated">{authoring.outdatedHint}</p>{/if}
      {#if !isAsking}
        <Note note={place.note} />
      {:else if player.session?.quiz?.pending}
        <p>{authoring.predictFirst}</p>
      {/if}
    {/if}
  </div>
  {#if hasEditor && kept}
    <LessonEditor {app} {player} {kept} />
  {:else}
    <div class="beats" aria-hidden="true">
      {#each beats as { beat } (beat)}
        <span class={{ done: beat <= (place?.beat ?? 0) }}></span>
      {/each}
    </div>
    <div class="choose">
      <Choice
        bare
        label={player.isOurs ? words.scenesLabel : authoring.stops}
        value={player.index - (place?.beat ?? 0)}
        options={heads}
        textOf={(index) =>
          `${(player.isOurs ? heads.indexOf(index) : index) + 1}. ${titleAt(index)}`}
        onchoose={(index) => player.goTo(index)}
      />
      {#if canWrite && small.current}
        <Button
          label={kept ? authoring.editLesson : authoring.mine.title}
          icon={kept ? Pencil : Library}
          text="never"
          aria-haspopup="dialog"
          onclick={() => (app.popup = kept ? 'stops' : 'lessons')}
        />
      {/if}
    </div>
    {#if canWrite && !small.current}
      <div class="own">
        <Button label={authoring.makeCopy} icon={Copy} onclick={() => copyOurs(player)} />
        <Button
          label={authoring.mine.title}
          icon={Library}
          aria-haspopup="dialog"
          onclick={() => (app.popup = 'lessons')}
        />
      </div>
    {/if}
  {/if}
  <div class="turn">
    <Button
      label={words.previous}
      icon={ChevronLeft}
      text="never"
      look="outlined"
      idle={!player.canGo(-1)}
      onclick={() => player.go(-1)}
    />
    <Button
      label={words.next}
      icon={ChevronRight}
      look="primary"
      idle={!player.canGo(1)}
      onclick={() => player.go(1)}
    />
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 0 0 min(24rem, 28%);
    flex-direction: column;
    gap: 0.45rem;
    min-width: 0;
    min-height: 0;
    padding: 0.7rem 1rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .story {
    flex: 1;
    overflow: auto;
    /* A shade at the foot, which the end of the text covers, tells that there is more. */
    background:
      linear-gradient(transparent, var(--surface) 50%) bottom / 100% 2rem no-repeat local,
      linear-gradient(transparent, var(--outline)) bottom / 100% 0.6rem no-repeat;
    font-size: 1.2rem;
    line-height: 1.4;
  }
  :global([data-present]) .story {
    font-size: 1.12rem;
  }
  h2 {
    margin-bottom: 0.5em;
    color: var(--accent);
    font-size: 1.4em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .outdated {
    margin-bottom: 0.5rem;
    padding: 0.3rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--highlight);
    font-size: var(--small);
  }
  .beats {
    display: flex;
    gap: 3px;
  }
  .beats span {
    flex: 1;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
  }
  .beats .done {
    background: var(--accent);
  }
  .choose {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
  }
  .own {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    color: var(--muted);
    font-size: var(--small);
  }
  .turn {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem;
  }
  /* The list names the scene, and has room for all of a title of ours. */
  @media (max-width: 900px), (max-height: 500px) {
    .place,
    .ours {
      display: none;
    }
    h2 {
      margin: 0;
      font-size: 1em;
    }
  }
  @media (max-width: 900px) and (min-height: 501px), (max-width: 559px) {
    /* The text gives way to the stage, and scrolls. */
    section {
      display: grid;
      flex: 0 1000 auto;
      grid-template: auto auto minmax(3.8rem, auto) / minmax(0, 1fr) auto;
      gap: 0.2rem 0.3rem;
      min-height: 8.2rem;
      padding: 0.2rem 0.5rem;
      --target: 2.7rem;
    }
    /* Next stands above the text, and so keeps its place from scene to scene. */
    .beats {
      grid-area: 2 / 1 / auto / -1;
    }
    .story {
      grid-area: 3 / 1 / auto / -1;
      --note-gap: 0.3em;
    }
    .story,
    :global([data-present]) .story {
      font-size: 1rem;
      line-height: 1.3;
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    section {
      gap: 0.2rem;
      padding: 0.3rem 0.5rem;
    }
    .story {
      font-size: 1rem;
      line-height: 1.3;
    }
  }
</style>
