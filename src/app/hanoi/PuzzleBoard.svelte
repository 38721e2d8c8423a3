<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Game } from '../../hanoi/puzzle';
  import { fewestMoves, PEGS, type Peg } from '../../hanoi/rules';
  import { rolesIn } from '../../subjects/game';
  import { clamp } from '../../trace/lists';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import { freeKey } from '../ui/keyboard';
  import Panel from '../ui/Panel.svelte';
  import { Puzzle } from './puzzle.svelte';
  import { sentenceFor } from './sentence';
  import Towers from './Towers.svelte';

  const { game, onchange }: { game: Game; onchange: (game: Game) => void } = $props();
  const puzzle = new Puzzle(
    () => game,
    (game) => onchange(game),
  );
  const words = $derived(settings.words.puzzle);
  const { task, made, undone } = $derived(game);
  const { lifted, refused } = $derived(puzzle.hand);
  const { towers } = $derived(puzzle);
  const disk = $derived(lifted === undefined ? undefined : towers[lifted].at(-1));
  let board: HTMLElement;
  /** Where the lifted disk is being dragged, in fractions of the board. */
  let pointer = $state<{ x: number; y: number }>();
  let dragging = false;

  function placeOf({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { left, top, width, height } = board.getBoundingClientRect();
    return {
      x: clamp((clientX - left) / width, 0, 0.999),
      y: clamp((clientY - top) / height, 0, 1),
    };
  }

  function press(peg: Peg, event: PointerEvent): void {
    if (event.button !== 0) return;
    puzzle.choose(peg);
    dragging = puzzle.hand.lifted !== undefined;
  }

  /** Let go over another peg, it is a drag. Over its own, the disk stays lifted for a second tap. */
  function release(event: PointerEvent): void {
    const peg = Math.floor(placeOf(event).x * 3) as Peg;
    if (dragging && event.type === 'pointerup' && peg !== lifted) puzzle.choose(peg);
    dragging = false;
    pointer = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const actions: Record<string, () => void> = {
      1: () => puzzle.choose(0),
      2: () => puzzle.choose(1),
      3: () => puzzle.choose(2),
      ArrowLeft: () => puzzle.undo(),
      ArrowRight: () => puzzle.redo(),
      H: () => puzzle.showHint(),
    };
    const action = actions[freeKey(event) ?? ''];
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window
  onkeydowncapture={onkeydown}
  onpointermove={(event) => dragging && (pointer = placeOf(event))}
  onpointerup={release}
  onpointercancel={release}
/>

<div class="puzzle">
  <Panel title={settings.words.views.names.towers}>
    {#snippet caption()}{words.count(made.length, fewestMoves(task.disks))}{/snippet}
    <div class="board" bind:this={board}>
      <Towers
        board={{
          towers,
          pegs: task.pegs,
          roles: rolesIn(task, settings.words),
          arrow: puzzle.hint?.move,
        }}
        held={disk === undefined ? undefined : { disk, at: pointer }}
      />
    </div>
    <div class="pegs">
      {#each PEGS as peg (peg)}
        <button
          type="button"
          aria-label={(lifted === undefined ? words.take : words.put)(task.pegs[peg])}
          aria-keyshortcuts={String(peg + 1)}
          onpointerdown={(event) => press(peg, event)}
          onclick={(event) => event.detail === 0 && puzzle.choose(peg)}
        >
          <kbd aria-hidden="true">{peg + 1}</kbd>
        </button>
      {/each}
    </div>
  </Panel>
</div>
<p role="status" class={{ refused, solved: puzzle.solved }}>
  {sentenceFor(puzzle, settings.words)}
</p>
<div class="row">
  <Button
    label={words.undo}
    icon={Undo2}
    look="outlined"
    title="←"
    idle={made.length === 0}
    onclick={() => puzzle.undo()}
  />
  <Button
    label={words.redo}
    icon={Redo2}
    look="outlined"
    title="→"
    idle={undone.length === 0}
    onclick={() => puzzle.redo()}
  />
  <Button
    label={words.hint}
    icon={Lightbulb}
    look="outlined"
    title="H"
    idle={puzzle.solved}
    onclick={() => puzzle.showHint()}
  />
  <Button
    label={words.restart}
    icon={RotateCcw}
    idle={made.length === 0}
    onclick={() => puzzle.restart()}
  />
</div>

<style>
  .puzzle {
    display: grid;
    flex: 1;
    min-height: 13rem;
  }
  .board {
    position: absolute;
    inset: 0 0 2.6rem;
  }
  .pegs {
    position: absolute;
    inset: 0;
    display: flex;
  }
  button {
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
    padding-bottom: 0.6rem;
    outline-offset: -3px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  kbd {
    padding: 0.1rem 0.6rem;
    border: 1px solid var(--outline);
    border-bottom-width: 3px;
    border-radius: 0.35rem;
    background: var(--sunken);
  }
  p {
    display: flex;
    align-items: center;
    min-height: 3.2rem;
    padding: 0 0.3rem;
    font-size: 1.15rem;
  }
  .solved {
    color: var(--success);
    font-weight: 650;
  }
  .refused {
    color: var(--danger);
  }
  @media (max-width: 760px) {
    p {
      min-height: 6.5rem;
    }
  }
</style>
