import type { Language } from '..';
import { controls } from './controls';
import { diagnosis } from './diagnosis';
import { exporting } from './exporting';
import { number } from './grammar';
import { hosting } from './hosting';
import { listReport } from './list-problems';
import { narration } from './narration';
import { predict, puzzle } from './practice';
import { problems } from './problems';
import { teaching } from './teaching';
import { views } from './views';
import { yours } from './yours';

export const en = {
  language: 'en' as Language,
  number,
  narration,
  views,
  controls,
  exporting,
  teaching,
  predict,
  puzzle,
  diagnosis,
  yours,
  hosting,
  listReport,
  problems,
};
