<script lang="ts">
  import { depthProfile, timelineScale } from '../../drawing/timeline';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';

  const { session }: { session: Session } = $props();
  const scale = $derived(timelineScale(session.steps));
  const notch = $derived(Math.max(scale.notchOf(session.cursor), 0));
  const profile = $derived(depthProfile(session.run.trace));
  const deepest = $derived(Math.max(...profile, 1));
  /** Each column is centred on its step, as the slider's thumb is. */
  const skyline = $derived(
    `M0,${deepest}${profile.map((depth, column) => `V${deepest - depth}H${column + 0.5}`).join('')}V${deepest}Z`,
  );

  function scrub({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    session.playing = false;
    session.goTo(scale.stepAt(currentTarget.valueAsNumber));
  }
</script>

<div style:--done="{(notch / scale.lastNotch) * 100}%">
  {#each ['ahead', 'behind'] as layer (layer)}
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
</div>

<style>
  div {
    --thumb: 6px;
    position: relative;
    flex: 1;
    min-width: 6rem;
    height: var(--target);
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
</style>
