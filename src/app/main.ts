import { start } from './shell/start';

void start({
  exportDialog: () => import('./export/ExportDialog.svelte'),
  myPrograms: () => import('./yours/MyPrograms.svelte'),
  yourCode: () => import('./yours/YourCode.svelte'),
});
