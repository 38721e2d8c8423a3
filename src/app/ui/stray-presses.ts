import { on } from 'svelte/events';

/*
 * A press is meant for what was under the pointer a moment ago. If another control has taken that
 * place since, the press is dropped. Presses on one control all count, however quick, as do keys.
 */

/** Longer than the gap in a double click or a run of taps; shorter than reading something new. */
const REACTION_MS = 700;
/** In pixels: how far apart two presses on one spot may land. */
const REACH = { mouse: 12, finger: 32 };
const CONTROLS = 'button, a, input, select, textarea, label, summary, dialog, section, [role]';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the pointer was aimed, and what the user had seen there. */
interface Aim extends Point {
  readonly time: number;
  readonly pressed?: Element;
  readonly around?: ReadonlyMap<Element, DOMRect>;
}

const controlOf = (target: EventTarget | null): Element | undefined =>
  target instanceof Element ? (target.closest(CONTROLS) ?? undefined) : undefined;

function controlsAround({ x, y }: Point, reach: number): Map<Element, DOMRect> {
  const offsets = [-reach, 0, reach];
  const controls = offsets.flatMap((dx) =>
    offsets.flatMap((dy) => controlOf(document.elementFromPoint(x + dx, y + dy)) ?? []),
  );
  return new Map(controls.map((control) => [control, control.getBoundingClientRect()]));
}

/** A view that is drawn anew has new elements, but to the user they are the same controls. */
function isSame(control: Element, earlier: Element | undefined): boolean {
  const name = control.getAttribute('aria-label');
  const isNamesake = name !== null && name === earlier?.getAttribute('aria-label');
  return control === earlier || (isNamesake && control.tagName === earlier.tagName);
}

function wasSeen({ pressed, around }: Aim, control: Element, { x, y }: Point): boolean {
  const box = around?.get(control);
  const wasThere = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return isSame(control, pressed) || wasThere === true;
}

/** Guards every control of the page. */
export function dropStrayPresses(): void {
  let aim: Aim | undefined;
  /** Where the mouse is, unless the user is scrolling the page under it. */
  let resting: Point | undefined;
  let dropping = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): unknown => on(window, type, listener, { capture: true, passive: type === 'wheel' });

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  listen('pointerdown', (event) => {
    const { x, y, timeStamp: time } = event;
    const control = controlOf(event.target);
    const reach = event.pointerType === 'mouse' ? REACH.mouse : REACH.finger;
    const last = aim && time - aim.time < REACTION_MS ? aim : undefined;
    const isOnSpot = last && Math.hypot(x - last.x, y - last.y) <= reach;
    dropping = Boolean(isOnSpot && control && !wasSeen(last, control, event));
    // A run of taps is dropped to its end.
    if (dropping) aim = { ...last, x, y, time };
    else aim = { x, y, time, pressed: control, around: controlsAround(event, reach) };
    if (dropping) drop(event);
  });
  // A click that a key made has no `detail`.
  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    listen(type, (event) => dropping && event.detail > 0 && drop(event));
  }

  listen('pointermove', ({ x, y }) => (resting = { x, y }));
  listen('wheel', () => (resting = undefined));
  // A control may also come with no press before it, as when a run ends or play meets a question.
  listen('pointerover', (event) => {
    const { x, y, timeStamp: time, pointerType, target, relatedTarget } = event;
    const control = controlOf(target);
    const hasCome = x === resting?.x && y === resting.y && control !== controlOf(relatedTarget);
    if (pointerType === 'mouse' && hasCome) aim = { x, y, time, pressed: aim?.pressed };
  });
}
