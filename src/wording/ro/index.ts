import type { Catalogue } from '../catalogue';
import { controls } from './controls';
import { exporting } from './exporting';
import { number } from './grammar';
import { narration } from './narration';
import { problems } from './problems';
import { views } from './views';

export const ro: Catalogue = {
  name: 'Română',
  number,
  narration,
  views,
  controls,
  exporting,
  problems,
};
