<script lang="ts">
  import { headingOf } from '../../wording/explain-finding';
  import { timelineScale } from '../../drawing/timeline';
  import FindingIcon from '../diagnosis/FindingIcon.svelte';
  import type { AppState } from '../state/app.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Overview from '../tree/Overview.svelte';
  import { knownDepth } from '../ui/depth';
  import Lazy from '../ui/Lazy.svelte';

  const MARK_PX = 25;

  const { app, session }: { app: AppState; session: Session } = $props();
  const loadFlags = (): Promise<typeof import('./Flags.svelte')> => import('./Flags.svelte');
  const { player } = $derived(app.lesson);
  const scale = $derived(timelineScale(session.knownSteps ?? session.veil?.horizon ?? 1n));
  const notch = $derived(Math.max(scale.notchOf(session.cursor), 0));

  const marks = $derived.by(() => {
    const findings = session.shownViews.includes('diagnosis') ? session.scene.findings : [];
    let earliest = '0px';
    return findings.map((finding, index) => {
      const { kind, step } = finding;
      const place = `${(scale.notchOf(step) / scale.lastNotch) * 100}%`;
      const left = `clamp(${earliest}, ${place} - ${MARK_PX / 2}px, 100% - ${(findings.length - index) * MARK_PX}px)`;
      earliest = `${left} + ${MARK_PX}px`;
      return { kind, step, place, left, heading: headingOf(finding, settings.words) };
    });
  });

  function scrub({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    session.playing = false;
    session.goNear(scale.stepAt(currentTarget.valueAsNumber));
  }
</script>

<div class={['timeline', { marked: marks.length > 0 }]} style:--levels={knownDepth(session)}>
  <div class="run"><Overview {session} /></div>
  <input
    type="range"
    max={scale.lastNotch}
    value={notch}
    aria-label={settings.words.controls.timeline}
    aria-valuetext={settings.words.views.stepOf(session.cursor, session.knownSteps)}
    oninput={scrub}
    onpointerup={({ currentTarget }) => currentTarget.blur()}
  />
  {#if player && (app.mode === 'lesson' || player.kept) && !session.veil}
    <Lazy
      load={loadFlags}
      props={{ player, session, isCrowded: marks.length > 0 }}
      onfail={() => undefined}
    />
  {/if}
  <!-- Findings lie close together, so each mark keeps its own room and a line shows its true place. -->
  {#each marks as { kind, step, left, place, heading } (kind)}
    <span style:left={place}></span>
    <button
      type="button"
      aria-label={heading}
      title={heading}
      style:left
      onclick={() => session.goTo(step)}
    >
      <FindingIcon {kind} />
    </button>
  {/each}
</div>

<style>
  .timeline {
    --thumb: 2px;
    --tallest: 7vh;
    position: relative;
    flex: 1;
    min-width: 6rem;
    height: clamp(2.3rem, var(--levels) * 0.45rem, var(--tallest));
  }
  .marked,
  .timeline:has(:global(.flag)) {
    margin-top: 19px;
  }
  .run {
    position: absolute;
    inset: 3px calc(var(--thumb) / 2) 2px;
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  /* The overview draws the cursor. */
  input::-webkit-slider-thumb {
    width: var(--thumb);
    opacity: 0;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: var(--thumb);
    border: 0;
    opacity: 0;
  }
  span {
    position: absolute;
    height: 100%;
    border-left: 2px solid var(--danger);
    pointer-events: none;
  }
  button {
    position: absolute;
    bottom: calc(100% - 4px);
    display: grid;
    place-content: center;
    width: 24px;
    height: 24px;
    border: 1px solid var(--danger);
    border-radius: 50%;
    background: var(--surface);
  }
  @media (max-width: 679px) {
    .timeline {
      --tallest: 5.5vh;
    }
  }
</style>
