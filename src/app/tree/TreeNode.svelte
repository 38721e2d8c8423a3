<script lang="ts">
  import { box, path } from '../../drawing/marks';
  import { nodeMarks, sideMarks, tagMarks, type NodeState } from '../../drawing/tree-marks';
  import { callText } from '../../trace/text';
  import { settings } from '../state/settings.svelte';
  import Marks from '../ui/Marks.svelte';

  interface Props {
    id: string;
    shown: NodeState;
    level: number;
    /** Whether the keyboard is on it. */
    active: boolean;
    /** Whether the user opened it, and so can fold it again. */
    opened: boolean;
    ongo: (step: bigint) => void;
    ontoggle: () => void;
  }

  const FOLD_SIGN = [box(0, 0, { width: 16, height: 16 }, 8, 'sign'), path('M-4,0H4', 'sign')];
  const OPEN_SIGN = [
    box(0, 0, { width: 13, height: 13 }, 7, 'outlined'),
    path('M-3,0H3M0,-3V3', 'sign'),
  ];

  const { id, shown, level, active, opened, ongo, ontoggle }: Props = $props();
  const { node, state, labelled, selected, tagText, beforeText, afterText, helping } =
    $derived(shown);
  const canOpen = $derived(shown.node.helpers === 'folded' && !shown.node.folded && shown.labelled);
  const name = $derived(
    [
      labelled && (node.skipped ? node.text : callText(node.frame.call)),
      state !== 'blank' && settings.words.views.states[state],
      shown.standing && settings.words.diagnosis.standings[shown.standing],
      labelled && node.repeated && settings.words.yours.repeated,
      labelled &&
        !node.skipped &&
        node.frame.call.trait === 'resumed' &&
        settings.words.views.tree.resumed,
      beforeText && settings.words.views.tree.printedBefore(beforeText),
      tagText,
      afterText && settings.words.views.tree.printedAfter(afterText),
      helping,
    ]
      .filter(Boolean)
      .join(', '),
  );

  function onclick({ target }: MouseEvent): void {
    const part = (target as Element).closest('.tag, .toggle');
    if (part && (node.tag?.kind === 'size' || part.matches('.toggle'))) ontoggle();
    else ongo(part && node.tag ? node.tag.step : node.frame.entered);
  }
</script>

<!-- The tree handles the keys, and keeps the focus. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<g
  {id}
  class={['node', { active }]}
  role="treeitem"
  aria-label={name}
  aria-level={level}
  aria-selected={selected}
  aria-expanded={node.folded || (canOpen && !node.open) ? false : node.open || undefined}
  transform="translate({node.x} {node.y})"
  {onclick}
>
  <Marks marks={nodeMarks(shown)} />
  <g class="tag"><Marks marks={tagMarks(shown)} /></g>
  <Marks marks={sideMarks(shown)} />
  {#if opened || canOpen}
    <g class="toggle" transform="translate({node.width / 2 + 2} 0)">
      <Marks marks={opened ? FOLD_SIGN : OPEN_SIGN} />
    </g>
  {/if}
</g>

<style>
  .node {
    white-space: pre;
    cursor: pointer;
  }
  .node:hover > :global(:first-child),
  :global([role='tree']:focus-visible) .active > :global(:first-child) {
    stroke: var(--ink);
    stroke-opacity: 1;
    stroke-width: 3;
  }
</style>
