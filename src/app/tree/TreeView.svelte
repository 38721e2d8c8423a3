<script lang="ts">
  import ChartNoAxesGantt from '@lucide/svelte/icons/chart-no-axes-gantt';
  import { aim, scaleToFit } from '../../drawing/fitting';
  import { isOnStack } from '../../drawing/outline';
  import type { TreeNode as Node } from '../../drawing/tree';
  import { edgeMarks, helperMarks, nodeState } from '../../drawing/tree-marks';
  import type { Moment, NodeState } from '../../drawing/tree-marks';
  import { NODE_HEIGHT } from '../../drawing/tree-sizes';
  import { wasOpened } from '../../subjects/folding';
  import { helperIn, standingIn } from '../../subjects/scene';
  import type { Session } from '../state/session.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { framesBelowLevels } from '../ui/depth';
  import Marks from '../ui/Marks.svelte';
  import { nearRows } from '../ui/near';
  import Panel from '../ui/Panel.svelte';
  import { Room } from '../ui/room.svelte';
  import { steadyRows } from '../ui/steady';
  import { TreeCamera } from './camera.svelte';
  import CameraButtons from './CameraButtons.svelte';
  import Legend from './Legend.svelte';
  import ProgramButtons from './ProgramButtons.svelte';
  import { TreeShape } from './shape.svelte';
  import TreeNode from './TreeNode.svelte';
  import WholeRun from './WholeRun.svelte';

  const GLIDE_MS = 160;
  const LIT_MARGIN = 5;

  const { session }: { session: Session } = $props();
  const id = $props.id();
  const words = $derived(settings.words.views);
  let showsWholeRun = $state(false);
  const room = new Room();
  const { height } = $derived(room.size);
  const shape = new TreeShape(() => session, room);
  const { nodes, bounds } = $derived(shape.layout);

  const selectedKey = $derived.by(() => {
    const own = `call-${session.selected?.entered}`;
    const hasNode = session.branch === session.selected || nodes.some(({ key }) => key === own);
    return hasNode ? own : `call-${session.branch?.entered}`;
  });
  /** The node that the keyboard is on. Each step brings it back to the selected frame. */
  let activeKey = $derived.by(() => {
    void session.cursor;
    return selectedKey;
  });
  const active = $derived(nodes.find(({ key }) => key === activeKey));

  const litLevel = $derived(session.litLevel);
  const litRow = $derived(litLevel && nodes.find(({ frame }) => frame.depth === litLevel));

  const camera = new TreeCamera(
    (chosen) => {
      // The default zoom never shrinks, so labels keep their size at any number of disks.
      const { squeeze } = shape;
      const scale =
        chosen ?? (shape.isWhole ? Math.max(scaleToFit(bounds, room.size), squeeze) : squeeze);
      return aim(shape.layout, room.size, scale, (session.view.litLevel && litRow) || active);
    },
    () => room.unit,
  );
  const view = $derived(camera.view);
  const run = $derived(session.run);
  $effect(() => {
    void run;
    camera.follow();
  });

  const near = nearRows();
  /** Rows far out of sight are not drawn, which keeps a deep tree as quick as a small one. */
  const drawn = $derived.by(() => {
    if (session.steps === 0n) return [];
    if (shape.isWhole) return nodes;
    const rowAt = (y: number): number => (y - view.y) / view.scale / shape.rowHeight;
    const isNear = near(rowAt(0) - 1, rowAt(height) + 1);
    return nodes.filter((node) => node === active || isNear(node.y / shape.rowHeight));
  });

  const steady = steadyRows<NodeState>('key');
  const states = $derived.by(() => {
    const { position, selected, labelFuture } = session.scene;
    const moment: Moment = {
      position,
      selected: selected?.entered,
      helper: helperIn(session.scene),
      labelFuture,
      standingOf: (call) => standingIn(session.scene, call),
    };
    return steady(drawn.map((node) => nodeState(node, moment)));
  });

  /** A glide that the next step would cut short would leave the running call trailing out of sight. */
  let lastStepAt = 0;
  const unhurried = $derived.by(() => {
    void session.cursor;
    const pause = performance.now() - lastStepAt;
    lastStepAt += pause;
    return pause > GLIDE_MS;
  });

  /** The path to the running call stays open, unless it runs through a block. */
  function isFoldable({ frame, helpers }: Node): boolean {
    const { folding } = session;
    if (helpers && folding.opened.includes(frame.entered)) return true;
    return (
      wasOpened(folding, frame) &&
      (frame.depth > folding.levels || !isOnStack(frame, session.position))
    );
  }

  function toggle(node: Node): void {
    activeKey = node.key;
    session.toggleOpened(node.frame);
  }

  function onkeydown(event: KeyboardEvent): void {
    const node = active ?? nodes[0];
    if (!node) return;
    const place = nodes.indexOf(node);
    const moveTo = (next: Node | undefined): void => void (activeKey = (next ?? node).key);
    const caller = nodes.slice(0, place).findLast(({ y }) => y < node.y);
    const action = {
      ArrowDown: () => moveTo(nodes[place + 1]),
      ArrowUp: () => moveTo(nodes[place - 1]),
      ArrowRight: () =>
        node.folded || node.helpers === 'folded'
          ? toggle(node)
          : moveTo(node.open ? nodes[place + 1] : node),
      ArrowLeft: () => (isFoldable(node) ? toggle(node) : moveTo(caller)),
      Home: () => moveTo(nodes[0]),
      End: () => moveTo(nodes.at(-1)),
      Enter: () => session.goTo(node.frame.entered),
    }[event.key];
    if (!action || event.altKey) return;
    event.preventDefault();
    if (!camera.following) camera.follow();
    action();
  }
</script>

<Panel title={words.names.tree}>
  {#snippet caption()}{#if run.subject.reconstructed}<b>
        {settings.words.yours.reading.reconstructedTag}
      </b>{/if}<Legend {session} trace={shape.trace} ofBars={showsWholeRun} />{/snippet}
  {#snippet actions()}
    <ProgramButtons {session} showsNodes={!showsWholeRun} />
    {#if !showsWholeRun}
      <CameraButtons {camera} layout={shape.layout} room={room.size} />
    {/if}
    <Button
      label={words.tree.whole}
      icon={ChartNoAxesGantt}
      text="never"
      aria-pressed={showsWholeRun}
      onclick={() => (showsWholeRun = !showsWholeRun)}
    />
  {/snippet}
  {#if showsWholeRun}<WholeRun {session} />{:else}
    <div class="room" {@attach room.attachment}>
      {#if height > 0 && drawn.length > 0}
        <div
          class="tree"
          role="tree"
          tabindex="0"
          aria-label={words.names.tree}
          aria-activedescendant={active && `${id}-${active.key}`}
          {@attach camera.gestures}
          {onkeydown}
          onpointerdown={(event) => event.pointerType === 'mouse' && event.currentTarget.blur()}
          onmousedowncapture={(event) => event.preventDefault()}
        >
          <!-- Panning moves a finished layer. Done inside the drawing, it would lay out every label again. -->
          <div
            class="pan"
            style:transition-duration="{camera.following && unhurried ? GLIDE_MS : 0}ms"
            style:transform="translate({Math.round(view.x * room.unit)}px, {Math.round(
              view.y * room.unit,
            )}px)"
          >
            <svg width="1" height="1" role="presentation">
              <g transform="scale({view.scale * room.unit})">
                {#if litRow}
                  <rect
                    x={bounds.left - LIT_MARGIN}
                    y={litRow.y - NODE_HEIGHT / 2 - 4}
                    width={bounds.width + 2 * LIT_MARGIN}
                    height={shape.rowHeight - 1}
                    rx="8"
                  />
                {/if}
                {#each states as shown (shown.key)}<Marks marks={edgeMarks(shown)} />{/each}
                {#each states as shown (shown.key)}
                  <TreeNode
                    id="{id}-{shown.key}"
                    {shown}
                    level={shown.node.frame.depth - framesBelowLevels(session) || 1}
                    active={shown.key === activeKey}
                    opened={isFoldable(shown.node)}
                    ongo={(step) => session.goTo(step)}
                    ontoggle={() => toggle(shown.node)}
                  />
                {/each}
                {#each states.filter(({ helping }) => helping) as shown (shown.key)}
                  <g
                    transform="translate({shown.node.x} {shown.node.y})"
                    aria-hidden="true"
                    pointer-events="none"
                  >
                    <Marks marks={helperMarks(shown)} />
                  </g>
                {/each}
              </g>
            </svg>
          </div>
        </div>
      {/if}
    </div>
  {/if}
</Panel>

<style>
  b {
    flex: none;
  }
  .room,
  .tree {
    position: absolute;
    inset: 0;
  }
  .tree {
    overflow: clip;
    font-family: var(--mono);
    outline-offset: -2px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  .pan {
    width: 0;
    transition: transform ease-out;
    will-change: transform;
  }
  svg {
    display: block;
    overflow: visible;
  }
  rect {
    fill: var(--highlight);
  }
</style>
