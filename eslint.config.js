import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const NODE = { group: ['node:*'], message: 'This folder also runs in the browser.' };
const SVELTE = { group: ['svelte', 'svelte/*', '*.svelte'], message: 'Only src/app knows Svelte.' };
const DOM_GLOBALS = ['window', 'document', 'navigator', 'location', 'localStorage'];
const NODE_GLOBALS = ['process', 'Buffer'];

/** A folder of src may import only from the folders above it here. */
const LAYERS = [
  { name: 'trace', imports: [NODE, SVELTE], globals: [...DOM_GLOBALS, ...NODE_GLOBALS] },
  { name: 'hanoi', imports: [NODE, SVELTE], globals: [...DOM_GLOBALS, ...NODE_GLOBALS] },
  { name: 'wording', imports: [NODE, SVELTE], globals: [...DOM_GLOBALS, ...NODE_GLOBALS] },
  { name: 'drawing', imports: [NODE, SVELTE], globals: [...DOM_GLOBALS, ...NODE_GLOBALS] },
  { name: 'formats', imports: [NODE, SVELTE], globals: [...DOM_GLOBALS, ...NODE_GLOBALS] },
  { name: 'engines', imports: [SVELTE], globals: [] },
  { name: 'app', imports: [NODE], globals: NODE_GLOBALS },
  { name: 'cli', imports: [SVELTE], globals: DOM_GLOBALS },
];

const importDirection = LAYERS.map((layer, index) => ({
  files: [`src/${layer.name}/**`],
  rules: {
    'no-restricted-globals': ['error', ...layer.globals],
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...layer.imports,
          ...LAYERS.slice(index + 1).map(({ name }) => ({
            regex: `^(\\.\\./)+${name}(/|$)`,
            message: `src/${layer.name} must not depend on src/${name}.`,
          })),
        ],
      },
    ],
  },
}));

export default ts.config(
  { ignores: ['dist', 'test-results', 'playwright-report', 'tests/fixtures', '**/*.{css,py}'] },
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
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  importDirection,
);
