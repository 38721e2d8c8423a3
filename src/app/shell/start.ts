import { mount } from 'svelte';
import { COLOURS, FONTS, type Colour } from '../../drawing/palette';
import { LOOKS, type Look } from '../../drawing/roles';
import { openApp } from '../state/address.svelte';
import type { Edition } from '../state/edition';
import { dropStrayPresses } from '../ui/stray-presses';
import App from './App.svelte';

function declarations(look: Look, prefix = ''): string {
  const valueOf = (value: Colour | string | number): string | number =>
    typeof value === 'object' ? `light-dark(${value})` : value;
  return Object.entries(look)
    .map(([name, value]) => `${prefix}${name}:${valueOf(value)}`)
    .join(';');
}

/** The palette is shared with the exports, and so is not written as CSS. */
function addPalette(): void {
  const rules = [
    `:root{${declarations({ ...COLOURS, ...FONTS }, '--')}}`,
    ...LOOKS.map(([role, look]) => `:where(.mark).${role}{${declarations(look)}}`),
  ];
  document.head.append(
    Object.assign(document.createElement('style'), { textContent: rules.join('') }),
  );
}

export async function start(edition: Edition): Promise<void> {
  addPalette();
  dropStrayPresses();
  mount(App, { target: document.body, props: { app: await openApp(edition) } });
}
