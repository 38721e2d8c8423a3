<script lang="ts">
  import { partAt, resumeSite } from '../../hanoi/frames';
  import { goalOf } from '../../hanoi/solver';
  import { partsOf } from '../../hanoi/variant';
  import { callText } from '../../trace/model';
  import { latestStep, type LiveFrame } from '../../trace/position';
  import { nameGoal } from '../../wording/narrate';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Badge from '../ui/Badge.svelte';

  const { session, frame }: { session: Session; frame: LiveFrame } = $props();

  const words = $derived(settings.words.views.stack);
  const setup = $derived(session.run.setup);
  // Derived one by one, so that a frame that only waits is not drawn again at every step.
  const call = $derived(frame.call);
  const site = $derived(latestStep(frame).site);
  const running = $derived(frame.depth === session.position.frames.length);
  const selected = $derived(frame.depth === session.selected?.depth);
  const line = $derived(session.sheet.lineOf(running ? site : resumeSite(session.run, frame)));
  const goal = $derived(setup && nameGoal(setup.pegs, goalOf(setup, call)));
  const part = $derived(partAt(site));
  const parts = $derived(setup ? (part === 'base' ? [part] : partsOf(setup.variant)) : []);
</script>

<li class={{ running, selected }}>
  <button type="button" aria-pressed={selected} onclick={() => session.select(frame)}>
    <span class="line">
      {#if goal}<Badge disk={goal.n} />{/if}
      <code class="call">{callText(call)}</code>
      <span class="parts">
        {#each parts as name (name)}
          <span aria-current={name === part ? 'step' : undefined} aria-hidden={name !== part}>
            {words.parts[name]}
          </span>
        {/each}
      </span>
    </span>
    <span class="line">
      <code class="arguments">
        {Object.entries(call.args)
          .map(([name, value]) => `${name}=${value}`)
          .join('  ')}
      </code>
      <span class="place">{running ? words.runningAt(line) : words.resumesAt(line)}</span>
    </span>
    {#if selected && goal && goal.n > 0}
      <span class="goal">{settings.words.narration.goal(goal)}</span>
    {/if}
  </button>
</li>

<style>
  li {
    border: 1.5px solid var(--line);
    border-radius: 0.5rem;
    font-size: var(--small);
  }
  li.running {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  li.selected:not(.running) {
    border-color: var(--accent);
    border-style: dashed;
  }
  button {
    display: grid;
    width: 100%;
    min-height: var(--target);
    padding: 0.2rem 0.45rem;
    border-radius: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
  }
  .call {
    font-size: 0.93rem;
    font-weight: 700;
  }
  .arguments {
    color: var(--muted);
    white-space: pre-wrap;
  }
  .parts,
  .place {
    margin-left: auto;
    white-space: nowrap;
  }
  .parts {
    display: flex;
    overflow: hidden;
    gap: 2px;
    border-radius: 0.3rem;
    color: var(--muted);
  }
  .parts > span {
    padding: 0 0.35rem;
    background: var(--sunken);
  }
  .running .parts > span:not([aria-current]) {
    background: var(--surface);
  }
  .parts > [aria-current] {
    background: var(--ink);
    color: var(--surface);
  }
  .place {
    color: var(--accent);
  }
</style>
