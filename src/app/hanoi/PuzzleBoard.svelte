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
  let pegs: HTMLElement;
  /** `at` is in fractions of the board. `stays` holds while the press may yet be a tap that lifts. */
  let drag = $state.raw<{ pointerId: number; stays: boolean; at?: { x: number; y: number } }>();

  function fractionsOf(element: Element, { x, y }: PointerEvent): { x: number; y: number } {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: (x - left) / width, y: (y - top) / height };
  }

  function pegUnder(event: PointerEvent): Peg | undefined {
    const { x, y } = fractionsOf(pegs, event);
    return y >= 0 && y <= 1 ? PEGS[Math.floor(x * PEGS.length)] : undefined;
  }

  function press(peg: Peg, { button, pointerId }: PointerEvent): void {
    if (button !== 0) return;
    const stays = peg !== lifted;
    if (stays) puzzle.choose(peg);
    drag = puzzle.hand.lifted === undefined ? undefined : { pointerId, stays };
  }

  function carry(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const { x, y } = fractionsOf(board, event);
    const at = { x: clamp(x, 0, 1), y: clamp(y, 0, 1) };
    drag = { ...drag, at, stays: drag.stays && pegUnder(event) === lifted };
  }

  function release(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const peg = event.type === 'pointerup' ? pegUnder(event) : undefined;
    if (peg === undefined || lifted === undefined) puzzle.putBack();
    else if (peg !== lifted || !drag.stays) puzzle.choose(peg);
    drag = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const actions: Record<string, (() => void) | undefined> = {
      1: () => puzzle.choose(0),
      2: () => puzzle.choose(1),
      3: () => puzzle.choose(2),
      ArrowLeft: () => puzzle.undo(),
      ArrowRight: () => puzzle.redo(),
      H: () => puzzle.showHint(),
      Escape: lifted === undefined ? undefined : () => puzzle.putBack(),
    };
    const action = actions[freeKey(event) ?? ''];
    if (!action) return;
    event.preventDefault();
    drag = undefined;
    action();
  }
</script>

<svelte:window
  onkeydowncapture={onkeydown}
  onpointermove={carry}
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
        held={disk === undefined ? undefined : { disk, at: drag?.at }}
      />
    </div>
    <div class="pegs" bind:this={pegs}>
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
<div class="row tools">
  <Button
    label={words.undo}
    icon={Undo2}
    look="outlined"
    title="←"
    idle={!puzzle.canUndo}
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
    min-height: 9.5rem;
  }
  .board {
    position: absolute;
    inset: 0 0 var(--keys, 2.6rem);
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
    .puzzle {
      --keys: 0.3rem;
    }
    kbd {
      display: none;
    }
    p {
      min-height: 3.6em;
      font-size: 1rem;
      line-height: 1.2;
    }
    /* One row in every language, with each label under its icon. */
    .tools {
      flex-wrap: nowrap;
    }
    .tools > :global(button) {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 0;
      padding: 0.15rem 0.2rem;
      font-size: var(--small);
      line-height: 1.1;
    }
  }
</style>
