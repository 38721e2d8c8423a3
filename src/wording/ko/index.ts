import type { Catalogue } from '../catalogue';
import { controls } from './controls';
import { exporting } from './exporting';
import { number } from './grammar';
import { narration } from './narration';
import { problems } from './problems';
import { views } from './views';

export const ko: Catalogue = {
  name: '한국어',
  number,
  narration,
  views,
  controls,
  exporting,
  problems,
};
