<script lang="ts">
  import { PEGS, type Peg } from '../../hanoi/rules';
  import { readPegNames, readSetup, type SetupText } from '../../hanoi/setup';
  import { readTemplate } from '../../hanoi/template';
  import { isTwoPeg, ROLE_ORDERS, variantName, VARIANTS } from '../../hanoi/variant';
  import type { VariantName } from '../../hanoi/variant';
  import { reconfigured, setupLink } from '../../subjects/solver/setup';
  import { keysOf } from '../../trace/names';
  import { Attempt } from '../state/attempt.svelte';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Choice from '../ui/Choice.svelte';
  import TextField from '../ui/TextField.svelte';

  const { session }: { session: Session } = $props();
  const setup = $derived(readSetup(setupLink(session.run)));
  const words = $derived(settings.words.controls.options);
  const twoPeg = $derived(isTwoPeg(setup.variant));
  const name: VariantName | 'custom' = $derived(variantName(setup.variant) ?? 'custom');
  const attempt = new Attempt();

  const onchange = (change: SetupText): void => session.apply(reconfigured(session.shown, change));

  function chooseTemplate(template: string): void {
    readTemplate(template);
    settings.choose({ template: template.trim() });
  }

  /** The start and the target keep their places when the pegs get other names. */
  function withPegs(pegs: string): SetupText {
    const names = readPegNames(pegs);
    return { pegs, from: names[setup.from], to: names[setup.to] };
  }

  function chooseVariant(variant: VariantName): void {
    const pegs = variant === 'two-peg' ? '1,2,3' : twoPeg ? 'A,B,C' : undefined;
    const renamed = pegs ? { ...withPegs(pegs), order: undefined } : {};
    const unchanged = { base: undefined, first: undefined, second: undefined, place: undefined };
    attempt.run(() => onchange({ variant, ...unchanged, ...renamed }));
  }

  function chooseRoute(from: Peg, to: Peg): void {
    attempt.run(() => onchange({ from: setup.pegs[from], to: setup.pegs[to] }));
  }
</script>

<Choice
  label={words.variant}
  value={name}
  options={[...keysOf(VARIANTS), ...(name === 'custom' ? (['custom'] as const) : [])]}
  textOf={(name) =>
    name === 'custom' ? settings.words.diagnosis.whatIf.custom : words.variants[name]}
  onchoose={(name) => name !== 'custom' && chooseVariant(name)}
/>
<div class="fields">
  <Choice
    label={words.order}
    value={String(setup.variant.order)}
    options={ROLE_ORDERS.map(String)}
    textOf={(order) => `n, ${order.replaceAll(',', ', ')}`}
    disabled={twoPeg}
    onchoose={(order) => onchange({ order })}
  />
  <!-- Choosing the other end's peg swaps the two, or a route could never be turned round. -->
  <div class="fields">
    <Choice
      label={words.from}
      value={setup.from}
      options={PEGS}
      textOf={(peg) => setup.pegs[peg]}
      onchoose={(from) => chooseRoute(from, from === setup.to ? setup.from : setup.to)}
    />
    <Choice
      label={words.to}
      value={setup.to}
      options={PEGS}
      textOf={(peg) => setup.pegs[peg]}
      onchoose={(to) => chooseRoute(to === setup.from ? setup.to : setup.from, to)}
    />
  </div>
</div>
{#if attempt.message}<p class="error" role="alert">{attempt.message}</p>{/if}
<TextField
  label={words.pegs}
  value={setup.pegs.join(', ')}
  disabled={twoPeg}
  oncommit={(pegs) => onchange(withPegs(pegs))}
/>
<TextField
  label={words.template}
  value={settings.choices.template}
  placeholder={'{move}. {from} -> {to}'}
  hint={words.templateHint}
  oncommit={chooseTemplate}
/>
