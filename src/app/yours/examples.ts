import type { ProgramLanguage } from '../../trace/program';
import type { Catalogue } from '../../wording';

export type ExampleName = keyof Catalogue['yours']['exampleNames'];

const FILES = import.meta.glob<string>('../../engines/*/examples/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const LANGUAGE_NAMES: Record<ProgramLanguage, string> = {
  python: 'Python',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
};

/** The JavaScript ones serve for TypeScript too. */
export function exampleIn(language: ProgramLanguage, name: ExampleName): string {
  const file =
    language === 'python' ? `python/examples/${name}.py` : `javascript/examples/${name}.js`;
  return FILES[`../../engines/${file}`] ?? '';
}

export function isExample(code: string): boolean {
  return Object.values(FILES).includes(code);
}
