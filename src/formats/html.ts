import { CARGO_ID, type Cargo } from './cargo';
import { wholeText } from './chunks';
import type { Format } from './format';
import { saveTrace } from './trace';

/** The player always carries the whole run. A chosen call or step is where it opens. */
export const html: Format = {
  extension: 'html',
  mediaType: 'text/html',
  plan({ run, frame, step = frame.entered, player }) {
    if (player === undefined) throw new Error('The html format needs the built player');
    const cargo: Cargo = {
      trace: saveTrace(run.trace),
      link: step > 1n ? { step: String(step) } : {},
    };
    // With no `<` in it, no text of the user's can end the element.
    const json = JSON.stringify(cargo).replaceAll('<', '\\u003c');
    const end = player.lastIndexOf('</body>');
    const element = `<script id="${CARGO_ID}" type="application/json">${json}</script>\n`;
    return wholeText(player.slice(0, end) + element + player.slice(end));
  },
};
