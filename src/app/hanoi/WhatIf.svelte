<script lang="ts">
  import { bindingText, type SetupText } from '../../hanoi/setup';
  import { FREE_BASE_CASES, isTwoPeg, MOVE_PLACES, ROLE_ORDERS, ROLES } from '../../hanoi/variant';
  import { reconfigured, setupOf } from '../../subjects/solver/setup';
  import type { Site } from '../../trace/model';
  import { Attempt } from '../state/attempt.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Choice from '../ui/Choice.svelte';

  /** `onchanged` gets the site of the line that a choice has changed. */
  const { session, onchanged }: { session: Session; onchanged: (site: Site) => void } = $props();
  const words = $derived(settings.words.diagnosis.whatIf);
  const variant = $derived(
    session.run.subject.reconstructed ? undefined : setupOf(session.run)?.variant,
  );
  const attempt = new Attempt();

  function change(site: Site, text: SetupText): void {
    // The two-peg form has nothing to exchange, so a change starts from the classic one.
    const from = variant && isTwoPeg(variant) && { variant: 'classic', pegs: '1,2,3' };
    attempt.run(() => session.apply(reconfigured(session.shown, { ...from, ...text })));
    onchanged(site);
  }

  /** A binding as the call is written in the code, which follows the parameter order. */
  function asWritten(binding: string): string {
    const passed = binding.split(',');
    return (variant?.order ?? ROLES).map((role) => passed[ROLES.indexOf(role)]).join(', ');
  }
</script>

{#if variant}
  <div role="group" aria-label={words.title}>
    <Choice
      label={words.base}
      value={variant.base === 'guards' ? 'one' : variant.base}
      options={FREE_BASE_CASES}
      textOf={(base) => words.bases[base]}
      onchoose={(base) => change('base-test', { base })}
    />
    <Choice
      label={words.place}
      value={variant.place}
      options={MOVE_PLACES}
      textOf={(place) => words.places[place]}
      onchoose={(place) => change('move', { place })}
    />
    {#each ['first', 'second'] as const as part (part)}
      <Choice
        label={words[part]}
        value={bindingText(variant[part])}
        options={ROLE_ORDERS.map(String)}
        textOf={asWritten}
        onchoose={(binding) => change(`${part}-call`, { [part]: binding })}
      />
    {/each}
    {#if attempt.message}<p class="error" role="alert">{attempt.message}</p>{/if}
  </div>
{/if}

<style>
  div {
    --target: 2.2rem;
    display: grid;
    flex: none;
    grid-template-columns: 1fr 1fr;
    gap: 0.1rem 0.5rem;
    padding: 0.2rem 0.6rem 0.45rem;
    border-top: 1px solid var(--line);
    font-size: var(--small);
    line-height: 1.15;
  }
  p {
    grid-column: 1 / -1;
  }
  @media not (pointer: coarse) {
    div {
      --target: 1.75rem;
    }
  }
</style>
