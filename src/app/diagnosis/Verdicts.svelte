<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Doubt from '@lucide/svelte/icons/circle-question-mark';
  import X from '@lucide/svelte/icons/x';
  import type { Verdict } from '../../analysis/wrong-call/search';
  import type { Recorded } from '../../analysis/wrong-call/surroundings';
  import { suspectBy } from '../../analysis/wrong-call/suspects';
  import { explainOpinion } from '../../subjects/program/comparison';
  import { nameOf } from '../../subjects/program/search';
  import { leavingStep, resultText } from '../../trace/text';
  import { wrongCallWording } from '../../wording/wrong-calls';
  import { settings } from '../state/settings.svelte';
  import { consultationOf } from './consultation.svelte';

  interface Props {
    trace: Recorded;
    verdicts: readonly Verdict[];
    ongo: (step: bigint) => void;
  }

  const ICONS = { right: Check, wrong: X, unsure: Doubt };

  const { trace, verdicts, ongo }: Props = $props();
  const words = $derived(wrongCallWording(settings.words).asking);
  const rows = $derived(
    verdicts.flatMap(({ entered, answer }) => {
      const suspect = suspectBy(trace, entered);
      if (!suspect?.caller || suspect.call.entered !== entered) return [];
      const { call } = suspect;
      const said = answer === 'wrong' ? consultationOf(trace).judge?.saidOf(call) : undefined;
      const reason =
        said?.answer === answer ? explainOpinion(call, said, settings.words) : undefined;
      return { call, answer, reason, result: resultText(call) };
    }),
  );
</script>

{#if rows.length > 0}
  <ol aria-label={words.soFar}>
    {#each rows as { call, answer, reason, result }, index (index)}
      {const Icon = $derived(ICONS[answer])}
      <li>
        <button type="button" class={answer} onclick={() => ongo(BigInt(leavingStep(call)))}>
          <Icon size="1.1rem" strokeWidth={2.5} role="img" aria-label={words.said[answer]} />
          <span>
            <code>{nameOf(call)}{result === undefined ? '' : ` → ${result}`}</code>
            {#if reason}<span class="hint">{reason}</span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    margin: 0;
    padding: 0.25rem 0 0;
    border-top: 1px solid var(--line);
    list-style: none;
  }
  button {
    display: flex;
    gap: 0.4rem;
    width: 100%;
    min-height: 24px;
    padding: 0.15rem 0;
    border-radius: 0.4rem;
    text-align: start;
  }
  button:hover {
    background: var(--sunken);
  }
  button > :global(svg) {
    flex: none;
    color: var(--muted);
  }
  .right > :global(svg) {
    color: var(--success);
  }
  .wrong > :global(svg) {
    color: var(--danger);
  }
  code {
    font-family: var(--mono);
  }
  .hint {
    display: block;
  }
</style>
