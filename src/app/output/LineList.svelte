<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { clamp } from '../../trace/lists';
  import { settings } from '../state/settings.svelte';
  import { Room } from '../ui/room.svelte';
  import { steadyRows } from '../ui/steady';

  interface Props {
    label: string;
    count: bigint;
    /** Lines count from 1. */
    textOf: (line: bigint) => string;
    /** Whether a line went to standard error. */
    isError: (line: bigint) => boolean;
    /** Whether the last line has only just been printed. */
    fresh: boolean;
    /** The longest lines, if they are known. Every row is then as high as they are when wrapped. */
    samples: readonly string[];
    onpick: (line: bigint) => void;
  }

  /** In drawing units: the smallest target that WCAG allows, or a finger's on a touch screen. */
  const ROW = matchMedia('(pointer: coarse)').matches ? 44 : 24;
  /** Browsers cap an element's height, so the list scrolls a window that slides along the lines. */
  const WINDOW = 20_000n;
  const WINDOW_STRIDE = 2000n;
  /** Longer line numbers show only their end, or they would leave no room for the line. */
  const MAX_DIGITS = 6;

  const { label, count, textOf, isError, fresh, samples, onpick }: Props = $props();
  const id = $props.id();
  const room = new Room();
  let list: HTMLElement;
  let textHeight = $state(0);
  let active = $derived(count);
  /** How many lines come before the window. */
  let skipped = $derived(windowAround(count));
  const length = $derived(Number(clamp(count - skipped, 0n, WINDOW)));
  const rowHeight = $derived(Math.max(Math.round(ROW * room.unit), textHeight));
  const pageRows = $derived(Math.ceil((room.size.height * room.unit) / rowHeight));
  const lastTopRow = $derived(Math.max(length - pageRows, 0));
  let topRow = $derived(lastTopRow);
  const steady = steadyRows<{ row: number; line: bigint }>('line');
  const rows = $derived(
    steady(
      Array.from({ length: pageRows + 3 }, (_, index) => topRow - 1 + index)
        .filter((row) => row >= 0 && row < length)
        .map((row) => ({ row, line: skipped + BigInt(row + 1) })),
    ),
  );

  function windowAround(line: bigint): bigint {
    // It slides by whole strides, so that one more line leaves the others where they are.
    return clamp(line - WINDOW / 2n - (line % WINDOW_STRIDE), 0n, count);
  }

  function numberOf(line: bigint): string {
    const digits = String(line);
    return digits.length > MAX_DIGITS ? `…${digits.slice(1 - MAX_DIGITS)}` : digits;
  }

  async function onscroll(): Promise<void> {
    // At the end it is the row that a new line sets, or each line would be drawn twice.
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 1;
    topRow = atEnd ? lastTopRow : Math.floor(list.scrollTop / rowHeight);
    const nearStart = topRow <= pageRows && skipped > 0n;
    const nearEnd = topRow >= length - 2 * pageRows && skipped + WINDOW < count;
    if (!nearStart && !nearEnd) return;
    const shift = Number(windowAround(skipped + BigInt(topRow)) - skipped);
    skipped += BigInt(shift);
    topRow -= shift;
    const scrollTop = list.scrollTop - shift * rowHeight;
    await tick();
    list.scrollTop = scrollTop;
  }

  async function activate(line: bigint): Promise<void> {
    active = clamp(line, 1n, count);
    if (active <= skipped || active > skipped + WINDOW) skipped = windowAround(active);
    await tick();
    await reveal();
  }

  function reveal(): Promise<void> {
    const top = Number(active - skipped - 1n) * rowHeight;
    const inSight = clamp(list.scrollTop, top + rowHeight - list.clientHeight, top);
    list.scrollTop = active === count ? list.scrollHeight : inSight;
    // Where the list was there already, no event comes.
    return onscroll();
  }

  function onkeydown(event: KeyboardEvent): void {
    const line = { ArrowUp: active - 1n, ArrowDown: active + 1n, Home: 1n, End: count }[event.key];
    if (line !== undefined) void activate(line);
    else if (event.key === 'Enter') onpick(active);
    else return;
    event.preventDefault();
  }

  /** A new line becomes the active one, unless a key picks another before the browser draws. */
  function keepActiveInSight(element: HTMLElement): () => void {
    list = element;
    void [count, rowHeight, room.size];
    untrack(() => {
      if (active === count) topRow = lastTopRow;
    });
    const frame = requestAnimationFrame(reveal);
    return () => cancelAnimationFrame(frame);
  }
</script>

<div
  class={['list', { wraps: samples.length > 0 }]}
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-activedescendant={rows.some(({ line }) => line === active) ? `${id}-${active}` : undefined}
  style:--row="{rowHeight}px"
  style:--digits={numberOf(count).length}
  {@attach room.attachment}
  {@attach keepActiveInSight}
  {onscroll}
  {onkeydown}
>
  <div class="samples" aria-hidden="true" bind:offsetHeight={textHeight}>
    {#each samples as sample, index (index)}
      <div class="line"><span class="number"></span><span data-text={sample}></span></div>
    {/each}
  </div>
  <div class="window" role="presentation" style:height="{length * rowHeight}px">
    {#each rows as { row, line } (line)}
      {const text = $derived(textOf(line))}
      {const stderr = $derived(isError(line))}
      <!-- The list handles the keys, and keeps the focus. -->
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        id="{id}-{line}"
        role="option"
        aria-selected={line === active}
        class={['line', { fresh: fresh && line === count, stderr }]}
        style:top="{row * rowHeight}px"
        title={stderr ? `${settings.words.yours.standardError}: ${text}` : text}
        aria-label={stderr ? `${settings.words.yours.standardError}: ${text}` : undefined}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => onpick(line)}
      >
        <span class="number" aria-hidden="true" data-number={numberOf(line)}></span><span>
          {text}
        </span>
      </div>
    {/each}
  </div>
</div>

<style>
  .list {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    font: var(--small) var(--mono);
    outline-offset: -2px;
  }
  .window {
    position: relative;
  }
  .line {
    display: flex;
    align-items: center;
    padding: 0.15rem 0.5rem 0.15rem 0.75rem;
    line-height: 1.2;
    white-space: pre;
  }
  .wraps .line {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .samples {
    position: absolute;
    display: grid;
    width: 100%;
    visibility: hidden;
  }
  .samples .line {
    grid-area: 1 / 1;
  }
  [data-text]::before {
    content: attr(data-text);
  }
  [role='option'] {
    position: absolute;
    min-width: 100%;
    height: var(--row);
    cursor: pointer;
  }
  [role='option']:hover,
  .list:focus-visible [aria-selected='true'] {
    background: var(--sunken);
    text-decoration: underline;
  }
  [role='option'].fresh {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
  .stderr {
    color: var(--danger);
  }
  .stderr > :last-child::before {
    content: 'stderr';
    margin-right: 0.5rem;
    padding: 0 0.25rem;
    border: 1px solid;
    border-radius: 0.25rem;
    font: 0.85em var(--sans);
  }
  .number {
    flex: none;
    width: calc(var(--digits) * 1ch);
    margin-right: 0.6rem;
    color: var(--muted);
    text-align: end;
  }
  .number::before {
    content: attr(data-number);
  }
  @container (max-width: 17.5rem) {
    .number {
      display: none;
    }
  }
</style>
