import { controls } from './controls';
import { exporting } from './exporting';
import { number } from './grammar';
import { narration } from './narration';
import { problems } from './problems';
import { views } from './views';

export const en = {
  /** The language's name for itself. */
  name: 'English',
  number,
  narration,
  views,
  controls,
  exporting,
  problems,
};
