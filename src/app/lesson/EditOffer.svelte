<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** For each text of a program that was offered: whether the offer is still open. */
  const offers = new SvelteMap<string, boolean>();
</script>

<script lang="ts">
  import { stopsOfEarlier } from '../../subjects/lesson/refit';
  import { AUTHORING } from '../../wording/authoring';
  import type { ModeProps } from '../state/edition';
  import { followEdit, stopsIn } from '../state/lesson/authoring';
  import { notice } from '../state/notice.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';

  const { app }: ModeProps = $props();
  const words = $derived(AUTHORING[settings.words.language].edited);
  const kept = $derived(app.lesson.player?.kept);
  const run = $derived(app.code.exported?.run);
  const code = $derived(run?.subject.program?.code ?? '');
  const stops = $derived.by(() => {
    if (!kept || !run || offers.get(code) === false) return [];
    const { lesson } = kept;
    // An open offer outlasts a stop that is added in the new run.
    const added = offers.has(code) ? stopsIn(lesson, run) : [];
    return stopsOfEarlier(
      { ...lesson, stops: lesson.stops.filter((_, at) => !added.includes(at)) },
      run,
    );
  });
  let isMoving = $state(false);

  $effect(() => {
    if (stops.length > 0) offers.set(code, true);
  });

  async function move(): Promise<void> {
    if (!kept || !run) return;
    isMoving = true;
    try {
      const [moved, left] = await followEdit(kept, stops, run);
      if (moved === 0) offers.set(code, false);
      else offers.delete(code);
      notice[left > 0 ? 'warn' : 'tell'](({ language }) =>
        AUTHORING[language].edited.done(moved, left),
      );
    } catch (error) {
      notice.refuse(error);
    } finally {
      isMoving = false;
    }
  }
</script>

<!-- A changed program may as well be a second one for the lesson, so nothing moves unasked. -->
{#if stops.length > 0 && !isMoving && !app.presenting}
  <div class="row">
    <p>{words.offer(stops.length)}</p>
    <Button label={words.move} look="outlined" onclick={move} />
    <Button label={words.leave} look="link" onclick={() => offers.set(code, false)} />
  </div>
{/if}

<style>
  div {
    flex: none;
    padding: 0.2rem 0.6rem;
    border-radius: 0.45rem;
    background: var(--highlight);
  }
</style>
