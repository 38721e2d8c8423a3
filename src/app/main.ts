import { mount } from 'svelte';
import App from './shell/App.svelte';
import { AppState } from './state/app.svelte';

const app = new AppState({
  exportDialog: () => import('./export/ExportDialog.svelte'),
  yourCode: () => import('./yours/YourCode.svelte'),
});
mount(App, { target: document.body, props: { app } });
