import type { Snippet } from 'svelte';

/** The context under which a panel finds buttons that the place around it adds to its header. */
export const PANEL_TOOLS = Symbol('panel tools');
export type PanelTools = () => Snippet;
