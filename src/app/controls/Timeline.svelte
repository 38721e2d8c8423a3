<script lang="ts">
  import { depthProfile, timelineScale } from '../../drawing/timeline';
  import FindingIcon from '../diagnosis/FindingIcon.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';

  const MARK_PX = 25;

  const { session }: { session: Session } = $props();
  const scale = $derived(timelineScale(session.steps));
  const notch = $derived(Math.max(scale.notchOf(session.cursor), 0));
  const profile = $derived(depthProfile(session.run.trace));
  const deepest = $derived(Math.max(...profile, 1));
  /** Each column is centred on its step, as the slider's thumb is. */
  const skyline = $derived(
    `M0,${deepest}${profile.map((depth, column) => `V${deepest - depth}H${column + 0.5}`).join('')}V${deepest}Z`,
  );

  const marks = $derived.by(() => {
    const findings = session.shownViews.includes('diagnosis') ? session.run.subject.findings : [];
    let earliest = '0px';
    return findings.map(({ kind, step }, index) => {
      const place = `${(scale.notchOf(step) / scale.lastNotch) * 100}%`;
      const left = `clamp(${earliest}, ${place} - ${MARK_PX / 2}px, 100% - ${(findings.length - index) * MARK_PX}px)`;
      earliest = `${left} + ${MARK_PX}px`;
      return { kind, step, place, left };
    });
  });

  function scrub({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    session.playing = false;
    session.goNear(scale.stepAt(currentTarget.valueAsNumber));
  }
</script>

<div class={{ marked: marks.length > 0 }} style:--done="{(notch / scale.lastNotch) * 100}%">
  <!-- The depth ahead would give Predict's answers away. -->
  {#each session.quiz ? ['behind'] : ['ahead', 'behind'] as layer (layer)}
    <svg
      class={layer}
      viewBox="0 0 {Math.max(profile.length - 1, 1)} {deepest}"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={skyline} />
    </svg>
  {/each}
  <input
    type="range"
    max={scale.lastNotch}
    value={notch}
    aria-label={settings.words.controls.timeline}
    aria-valuetext={settings.words.views.stepOf(session.cursor, session.steps)}
    oninput={scrub}
    onpointerup={({ currentTarget }) => currentTarget.blur()}
  />
  <!-- Findings lie close together, so each mark keeps its own room and a line shows its true place. -->
  {#each marks as { kind, step, left, place } (kind)}
    <span style:left={place}></span>
    <button
      type="button"
      aria-label={settings.words.diagnosis.kinds[kind]}
      title={settings.words.diagnosis.kinds[kind]}
      style:left
      onclick={() => session.goTo(step)}
    >
      <FindingIcon {kind} />
    </button>
  {/each}
</div>

<style>
  div {
    --thumb: 6px;
    position: relative;
    flex: 1;
    min-width: 6rem;
    height: var(--target);
  }
  .marked {
    margin-top: 19px;
  }
  svg {
    position: absolute;
    inset: 0.25rem calc(var(--thumb) / 2);
    width: calc(100% - var(--thumb));
    height: calc(100% - 0.5rem);
  }
  .ahead {
    fill: var(--outline);
    opacity: 0.4;
  }
  .behind {
    fill: var(--accent);
    opacity: 0.7;
    clip-path: inset(0 calc(100% - var(--done)) 0 0);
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
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--target);
    border-radius: 3px;
    background: var(--ink);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: var(--thumb);
    height: var(--target);
    border: 0;
    border-radius: 3px;
    background: var(--ink);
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
</style>
