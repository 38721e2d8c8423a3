// Apart from the descriptors, which the first screen loads.
import { LANGUAGES, type ProgramLanguage } from './languages';

const EXAMPLES = import.meta.glob<string>('./*/examples/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function exampleIn(language: ProgramLanguage, name: string): string | undefined {
  const { engine, exampleEnding } = LANGUAGES[language];
  return exampleEnding && EXAMPLES[`./${engine}/examples/${name}.${exampleEnding}`];
}
