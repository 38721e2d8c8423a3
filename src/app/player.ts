import { CARGO_ID, type Cargo } from '../formats/cargo';
import { openSavedTrace } from '../formats/open';
import { start } from './shell/start';

const { trace, link } = JSON.parse(document.getElementById(CARGO_ID)?.textContent ?? '') as Cargo;
void start({ carried: { run: openSavedTrace(trace), link } });
