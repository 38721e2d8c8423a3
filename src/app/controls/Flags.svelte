<script lang="ts">
  import { timelineScale } from '../../drawing/timeline';
  import { shownAt } from '../../subjects/lesson/model';
  import { itemAt } from '../../trace/lists';
  import { AUTHORING } from '../../wording/authoring';
  import { stopsIn } from '../state/lesson/authoring';
  import type { Player } from '../state/lesson/player.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';

  const FLAG_PX = 25;

  interface Props {
    player: Player;
    session: Session;
    /** Findings have the room above the timeline, so a stop has only its pole. */
    isCrowded: boolean;
  }

  const { player, session, isCrowded }: Props = $props();
  const words = $derived(AUTHORING[settings.words.language]);
  const isInLesson = $derived(session === player.session);
  const lesson = $derived((!isInLesson && player.kept?.lesson) || player.lesson);
  let width = $state(0);

  const poles = $derived.by(() => {
    const scale = timelineScale(session.steps);
    // Our lesson has scenes of many stops, whose numbers it does not show.
    let free = isCrowded || (isInLesson && player.isOurs) ? Infinity : 0;
    const placed = stopsIn(lesson, session.run)
      .map((index) => {
        const stop = itemAt(lesson.stops, index);
        const { view } = shownAt(lesson, stop);
        return {
          index,
          stop,
          view,
          x: (Math.max(scale.notchOf(view.step), 0) / scale.lastNotch) * width,
        };
      })
      .sort((one, other) => one.x - other.x);
    const current = placed.find(({ index }) => isInLesson && index === player.index);
    let reserved = current ? Math.min(current.x + FLAG_PX / 2 - 1, width - FLAG_PX) : Infinity;
    return placed.map((pole) => {
      const left = Math.max(Math.min(pole.x, width - FLAG_PX), free);
      // A flag gives way to its neighbour only while it still touches its pole. The current one comes first.
      if (pole === current) reserved = Infinity;
      const hasFlag =
        left - pole.x < FLAG_PX / 2 && left <= width - FLAG_PX / 2 && left + FLAG_PX <= reserved;
      if (hasFlag) free = left + FLAG_PX;
      return { ...pole, left: hasFlag ? left : undefined };
    });
  });
</script>

<div bind:clientWidth={width}>
  {#each poles as { index, stop, view, x, left } (stop.id)}
    <span style:left="{x}px"></span>
    {#if left !== undefined}
      <button
        type="button"
        class="flag"
        aria-label={words.flag(index + 1, stop.title)}
        aria-current={isInLesson && index === player.index ? 'step' : undefined}
        title={words.flag(index + 1, stop.title)}
        style:left="{left}px"
        onclick={() => (isInLesson ? player.goTo(index, false) : session.showAs(view))}
      >
        <b>{index + 1}</b>
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  span {
    position: absolute;
    top: -4px;
    height: 60%;
    border-left: 2px solid var(--success);
  }
  button {
    position: absolute;
    bottom: calc(100% - 4px);
    width: 24px;
    height: 24px;
    pointer-events: auto;
  }
  b {
    display: block;
    margin-bottom: 6px;
    border: 1px solid var(--success);
    border-radius: 0 6px 6px 0;
    background: var(--success-soft);
    color: var(--success);
    font-size: 12px;
    line-height: 16px;
  }
  [aria-current] b {
    background: var(--success);
    color: var(--surface);
  }
</style>
