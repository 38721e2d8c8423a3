<script lang="ts">
  import { swatchOf } from '../../drawing/colours';
  import type { CallState } from '../../drawing/outline';
  import { tagAt, type TreeNode } from '../../drawing/tree';
  import { CHEVRON_WIDTH, NODE_HEIGHT, TAG_DROP, TAG_HEIGHT } from '../../drawing/tree-sizes';
  import { callText } from '../../trace/model';
  import { settings } from '../state/settings.svelte';

  interface Props {
    id: string;
    node: TreeNode;
    state: CallState;
    cursor: bigint;
    labelFuture: boolean;
    selected: boolean;
    /** Whether the keyboard is on it. */
    active: boolean;
    /** Whether the user opened it, and so can fold it again. */
    opened: boolean;
    ongo: (step: bigint) => void;
    ontoggle: () => void;
  }

  const { id, node, state, cursor, labelFuture, selected, active, opened, ongo, ontoggle }: Props =
    $props();
  const { x, y, width, badge, badgeWidth, tag } = $derived(node);
  const left = $derived(-width / 2);
  const labelled = $derived(state !== 'future' || labelFuture || !!node.skipped);
  const { text: tagText, width: tagWidth } = $derived(
    tag ? tagAt(tag, cursor) : { text: '', width: 0 },
  );
  const now = $derived(tag?.step === cursor);
  const later = $derived(tag !== undefined && tag.step > cursor);
  const tagShown = $derived(tag && (tag.kind === 'size' || !later || labelFuture));
  const name = $derived(
    [
      labelled && (node.skipped ? node.text : callText(node.frame.call)),
      settings.words.views.states[state],
      labelled && node.repeated && settings.words.yours.repeated,
      tagShown && tagText,
    ]
      .filter(Boolean)
      .join(', '),
  );

  function onclick({ target }: MouseEvent): void {
    const part = (target as Element).closest('.tag, .toggle');
    if (part?.matches('.size, .toggle')) ontoggle();
    else ongo(part && tag ? tag.step : node.frame.entered);
  }
</script>

<!-- The tree handles the keys, and keeps the focus. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<g
  {id}
  class={['node', state, { selected, active, gap: node.skipped, repeated: node.repeated }]}
  role="treeitem"
  aria-label={name}
  aria-level={node.frame.depth}
  aria-selected={selected}
  aria-expanded={node.folded ? false : node.open || undefined}
  transform="translate({x} {y})"
  {onclick}
>
  <rect
    class="box"
    x={left}
    y={-NODE_HEIGHT / 2}
    {width}
    height={NODE_HEIGHT}
    rx={NODE_HEIGHT / 2}
  />
  {#if labelled}
    {#if badge !== undefined}
      {const { fill, ink } = $derived(swatchOf(badge))}
      <rect class="badge" x={left + 3} y="-9" width={badgeWidth} height="18" rx="9" {fill} />
      <text class="number" x={left + 3 + badgeWidth / 2} fill={ink}>{badge}</text>
    {/if}
    <text class="label" x={badgeWidth / 2}>{node.text}</text>
  {/if}
  {#if tag && (tagShown || tag.kind === 'move')}
    <g class={['tag', tag.kind, { now, later }]} transform="translate(0 {TAG_DROP})">
      <rect x={-tagWidth / 2} y={-TAG_HEIGHT / 2} width={tagWidth} height={TAG_HEIGHT} rx="4" />
      {#if tag.kind === 'size'}
        <text x={-CHEVRON_WIDTH / 2}>{tagText}</text>
        <path d="M{tagWidth / 2 - CHEVRON_WIDTH},-2l4,4l4,-4" />
      {:else if tagShown}<text>{tagText}</text>{/if}
    </g>
  {/if}
  {#if opened}
    <g class="toggle" transform="translate({width / 2 + 2} 0)">
      <circle r="8" />
      <path d="M-4,0H4" />
    </g>
  {/if}
</g>

<style>
  .node {
    cursor: pointer;
  }
  text {
    text-anchor: middle;
    dominant-baseline: central;
    white-space: pre;
  }
  .number {
    font-weight: 700;
  }
  .box {
    fill: var(--sunken);
    stroke: var(--outline);
  }
  .label {
    fill: var(--muted);
  }
  .waiting .box {
    fill: var(--surface);
    stroke: var(--accent);
    stroke-width: 2;
  }
  .waiting .label {
    fill: var(--ink);
  }
  .running .box {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 2;
  }
  .running .label {
    fill: var(--accent-ink);
    font-weight: 700;
  }
  .running .badge {
    stroke: var(--accent-ink);
  }
  .future .box,
  .tag.later:not(.size) rect {
    fill: var(--surface);
    stroke: var(--outline);
    stroke-opacity: 0.6;
    stroke-dasharray: 3 3;
  }
  .repeated:not(.running, .future) .box {
    fill: var(--highlight);
  }
  .gap .box {
    stroke-dasharray: 1 4;
    stroke-linecap: round;
  }
  .selected:not(.running) .box {
    fill: var(--accent-soft);
    stroke-dasharray: 6 3;
  }
  .node:hover .box,
  :global([role='tree']:focus-visible) .active .box {
    stroke: var(--ink);
    stroke-opacity: 1;
    stroke-width: 3;
  }
  .tag {
    --strong: var(--success);
    --soft: var(--success-soft);
  }
  .tag.thrown {
    --strong: var(--danger);
    --soft: var(--danger-soft);
  }
  .tag rect {
    fill: var(--soft);
  }
  .tag text {
    fill: var(--strong);
  }
  .tag.later text {
    fill: var(--muted);
  }
  .tag.now:not(.size) rect {
    fill: var(--strong);
  }
  .tag.now:not(.size) text {
    fill: var(--surface);
    font-weight: 700;
  }
  .tag.size rect {
    fill: var(--sunken);
  }
  .tag.size text {
    fill: var(--muted);
  }
  path,
  .toggle {
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.5;
  }
  circle {
    fill: var(--surface);
  }
</style>
