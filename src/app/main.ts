import { NOT_LOADED } from '../wording/not-loaded';
import { keepForOffline } from './offline/register';
import { start } from './shell/start';
import { settings } from './state/settings.svelte';

start({
  authoring: () => import('./lesson/Authoring.svelte'),
  exportDialog: () => import('./export/ExportDialog.svelte'),
  myPrograms: () => import('./yours/MyPrograms.svelte'),
  referenceDialog: () => import('./yours/ReferenceDialog.svelte'),
  yourCode: () => import('./yours/YourCode.svelte'),
}).then(
  () => import.meta.env.PROD && keepForOffline(),
  (error: unknown) => {
    if (settings.words) throw error;
    const lines = Object.entries(NOT_LOADED).map(([lang, textContent]) =>
      Object.assign(document.createElement('p'), { lang, textContent, className: 'error' }),
    );
    document.body.replaceChildren(...lines);
  },
);
