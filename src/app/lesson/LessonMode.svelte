<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { itemAt } from '../../trace/lists';
  import { LESSONS } from '../../wording/lessons';
  import Debugger from '../debugger/Debugger.svelte';
  import PuzzleBoard from '../hanoi/PuzzleBoard.svelte';
  import type { ModeProps } from '../state/edition';
  import { SCENES } from '../state/scenes';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import { freeKey } from '../ui/keyboard';

  const { app }: ModeProps = $props();
  const lesson = $derived(app.lesson);
  const words = $derived(LESSONS[settings.words.language]);
  const index = $derived(SCENES.indexOf(lesson.scene));
  const { title } = $derived(words.scenes[lesson.scene.name]);
  const text = $derived(lesson.paragraphs(words));

  /** Keeps `n − 1` on one line. */
  const unbroken = (paragraph: string): string => paragraph.replaceAll(' − ', '\u00a0−\u00a0');

  function takeClicker(event: KeyboardEvent): void {
    const key = freeKey(event);
    if (key !== 'PageDown' && key !== 'PageUp') return;
    event.preventDefault();
    void lesson.go(key === 'PageDown' ? 1 : -1);
  }
</script>

<svelte:window onkeydowncapture={takeClicker} />

<div class="lesson">
  <section aria-label={settings.words.teaching.modes.lesson}>
    <!-- A long text scrolls, and so must take the focus. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="story" tabindex="0" aria-live="polite">
      <p class="hint">{words.place(index + 1, SCENES.length)}</p>
      <h2>{title}</h2>
      {#each text as paragraph (paragraph)}<p>{unbroken(paragraph)}</p>{/each}
    </div>
    <div class="beats" aria-hidden="true">
      {#each lesson.scene.beats.keys() as beat (beat)}
        <span class={{ done: beat <= lesson.beat }}></span>
      {/each}
    </div>
    <Choice
      bare
      label={words.scenesLabel}
      value={index}
      options={[...SCENES.keys()]}
      textOf={(index) => `${index + 1}. ${words.scenes[itemAt(SCENES, index).name].title}`}
      onchoose={(index) => lesson.open(itemAt(SCENES, index))}
    />
    <div class="turn">
      <Button
        label={words.previous}
        icon={ChevronLeft}
        text="never"
        look="outlined"
        idle={!lesson.canGo(-1)}
        onclick={() => lesson.go(-1)}
      />
      <Button
        label={words.next}
        icon={ChevronRight}
        look="primary"
        idle={!lesson.canGo(1)}
        onclick={() => lesson.go(1)}
      />
    </div>
  </section>
  <div class={['stage', { golden: lesson.scene.name === 'legend' }]}>
    {#if lesson.game}
      <PuzzleBoard game={lesson.game} onchange={(game) => lesson.games.keep(game)} />
    {:else}
      <Debugger {app} />
    {/if}
  </div>
</div>

<style>
  .lesson {
    display: flex;
    flex: 1;
    gap: var(--gap);
    min-height: 0;
  }
  section,
  .stage {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  section {
    flex: 0 0 min(24rem, 28%);
    gap: 0.45rem;
    padding: 0.7rem 1rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .stage {
    flex: 1;
    gap: 0.3rem;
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
    color: var(--accent);
    font-size: 1.4em;
    line-height: 1.2;
  }
  h2 ~ p {
    margin-top: 0.7em;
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
  .turn {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem;
  }
  .golden :global([data-disk] rect) {
    fill: #e9b930;
  }
  .golden :global([data-disk] text) {
    fill: #2b2000;
  }
  @media (max-width: 900px) and (min-height: 501px), (max-width: 559px) {
    .lesson {
      flex-direction: column;
      gap: 0.2rem;
    }
    /* The text gives way to the stage, and scrolls. The list of scenes names the one that is open. */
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
    }
    .story .hint,
    h2 {
      display: none;
    }
    .story,
    :global([data-present]) .story {
      font-size: 1rem;
      line-height: 1.3;
    }
    h2 ~ p {
      margin: 0 0 0.3em;
    }
    .stage {
      flex: 1 1 var(--stage);
      gap: 0.15rem;
      min-height: var(--stage);
      --stage: 24.5rem;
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
    .story .hint,
    h2 {
      display: none;
    }
  }
</style>
