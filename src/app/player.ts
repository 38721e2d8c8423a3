import { CARGO_ID, type Cargo } from '../formats/cargo';
import { openText } from '../formats/open';
import { start } from './shell/start';

const { trace, list, link } = JSON.parse(
  document.getElementById(CARGO_ID)?.textContent ?? '',
) as Cargo;
void start({ carried: { run: openText(list?.text ?? trace, list?.corrections), link } });
