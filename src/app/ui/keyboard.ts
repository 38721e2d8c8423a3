import type { Catalogue } from '../../wording';
import { settings } from '../state/settings.svelte';

const ARROWS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** A command's key as it is printed on the keyboard. */
export function keyCaps(key: string, words: Catalogue): string[] {
  const { space, shift } = words.controls.keyNames;
  return key.split('+').map((part) => ({ ...ARROWS, ' ': space, Shift: shift })[part] ?? part);
}

/** The key as `COMMANDS` names it. A Korean layout types Hangul, so there the key's place counts. */
function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === '?') return key;
  const isForeignLetter = /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key);
  const name = isForeignLetter ? code.slice(-1) : key.length === 1 ? key.toUpperCase() : key;
  return shiftKey ? `Shift+${name}` : name;
}

/** Whether the focused element needs the key itself. The clicker's keys work from any control. */
function isTaken(key: string, target: Element): boolean {
  if (target.closest('dialog, textarea, [contenteditable="true"]')) return true;
  if (key === 'PageDown' || key === 'PageUp') return false;
  if (target.matches('input[type="range"]')) return /Arrow|Home|End/.test(key);
  // After a click with the mouse, Space plays; after Tab, it presses what has the focus.
  if (key === ' ' && target.matches('button, summary')) return !pointerLed;
  // ↑, ↓ and letters go through a list until its choice is made. It has no use for ← and →.
  if (target.matches('select')) return !/Arrow(Left|Right)/.test(key) && !settled.has(target);
  return target.matches('input');
}

let pointerLed = false;

/** The lists that still have the focus, but whose choice is made, so that the keys step again. */
export const settled = new WeakSet<Element>();

export function notePointer(): void {
  pointerLed = true;
}

/** The key that was pressed, if the page is free to act on it. */
export function freeKey(event: KeyboardEvent): string | undefined {
  if (event.key === 'Tab') pointerLed = false;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const key = keyOf(event);
  if (event.target instanceof Element && isTaken(key, event.target)) return undefined;
  return /^(Shift\+)?\S$/.test(key) && !settings.choices.letterKeys ? undefined : key;
}
