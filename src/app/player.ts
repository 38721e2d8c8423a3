import { mount } from 'svelte';
import { CARGO_ID, type Cargo } from '../formats/cargo';
import { openSavedTrace } from '../formats/open';
import App from './shell/App.svelte';
import { AppState } from './state/app.svelte';

const { trace, link } = JSON.parse(document.getElementById(CARGO_ID)?.textContent ?? '') as Cargo;
const app = new AppState({ carried: { run: openSavedTrace(trace), link } });
mount(App, { target: document.body, props: { app } });
