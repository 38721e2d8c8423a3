import { LANGUAGES, type ProgramLanguage } from '../../engines/languages';
import type { Progress } from '../../engines/runner';
import type { Catalogue } from '../../wording';

const BYTES_IN_MB = 1e6;

export function progressText(
  progress: Progress,
  language: ProgramLanguage,
  words: Catalogue['yours'],
): string {
  const { name } = LANGUAGES[language];
  if (progress.phase === 'running') return words.running(progress.steps);
  if (!progress.download) return words.loading(name);
  const { received, total } = progress.download;
  return words.downloading(
    name,
    Math.floor(received / BYTES_IN_MB),
    Math.max(Math.round(total / BYTES_IN_MB), 1),
  );
}
