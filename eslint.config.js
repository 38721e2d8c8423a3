import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './scripts/layers.js';

const NODE = { group: ['node:*'], message: 'This folder also runs in the browser.' };
const SVELTE = { group: ['svelte', 'svelte/*', '*.svelte'], message: 'Only src/app knows Svelte.' };
const DOM_GLOBALS = ['window', 'document', 'navigator', 'location', 'localStorage'];
const NODE_GLOBALS = ['process', 'Buffer'];

/** What each folder of src knows nothing of. */
const PLATFORMS = [
  {
    folders: '{trace,analysis,hanoi,wording,drawing,subjects,formats}',
    patterns: [NODE, SVELTE],
    globals: [...DOM_GLOBALS, ...NODE_GLOBALS],
  },
  { folders: 'engines', patterns: [SVELTE], globals: [] },
  { folders: 'app', patterns: [NODE], globals: NODE_GLOBALS },
  { folders: 'cli', patterns: [SVELTE], globals: DOM_GLOBALS },
].map(({ folders, patterns, globals }) => ({
  files: [`src/${folders}/**`],
  rules: {
    'no-restricted-globals': ['error', ...globals],
    'no-restricted-imports': ['error', { patterns }],
  },
}));

export default ts.config(
  {
    ignores: [
      'dist',
      'test-results',
      'playwright-report',
      'tests/fixtures',
      'bench/workloads',
      '**/*.{css,py}',
    ],
  },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    plugins: { impera: { rules: { layers } } },
    rules: {
      'impera/layers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  PLATFORMS,
);
