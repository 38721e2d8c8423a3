import { dirname, relative, resolve, sep } from 'node:path';

/** A folder of src imports only from those before it here, so no two folders make a cycle. */
const FOLDERS = [
  'trace',
  'analysis',
  'hanoi',
  'wording',
  'drawing',
  'subjects',
  'formats',
  'engines',
  ...[
    'offline',
    'state',
    'styles',
    'ui',
    'hanoi',
    'code',
    'stack',
    'tree',
    'data',
    'output',
    'diagnosis',
    'predict',
    'controls',
    'debugger',
    'lesson',
    'yours',
    'export',
    'teach',
    'shell',
  ].map((name) => `app/${name}`),
  'app',
  'cli',
];

/** Besides the order: who may not import what, and the places that may all the same. */
const STRANGERS = [
  { from: 'formats', to: 'hanoi', except: 'formats/saved' },
  { from: 'engines', to: 'hanoi' },
  { from: 'engines', to: 'subjects' },
  { from: 'app', to: 'hanoi', except: 'app/hanoi' },
  { from: 'cli', to: 'app' },
];

/** @type {(path: string, folder?: string) => boolean} */
const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);

/**
 * @param {string} file @param {string} target both relative to src
 * @returns {string | undefined} what is wrong with the import
 */
function faultOf(file, target) {
  const [own = -1, other = -1] = [file, target].map((path) =>
    FOLDERS.findIndex((folder) => isIn(path, folder)),
  );
  if (own < 0) return 'This folder has no place in scripts/layers.js.';
  const isStranger = STRANGERS.some(
    ({ from, to, except }) => isIn(file, from) && isIn(target, to) && !isIn(file, except),
  );
  return other > own || isStranger
    ? `src/${FOLDERS[own]} must not depend on src/${FOLDERS[other]}.`
    : undefined;
}

/** @type {import('eslint').Rule.RuleModule} It also sees type imports, `import()` and re-exports. */
export const layers = {
  create(context) {
    /** @param {string} path */
    const inSource = (path) =>
      relative(resolve(import.meta.dirname, '../src'), path).replaceAll(sep, '/');
    const file = inSource(context.filename);

    /** @param {import('eslint').Rule.Node & { source?: { value?: unknown } }} node */
    function check(node) {
      const path = node.source?.value;
      if (typeof path !== 'string' || !path.startsWith('.')) return;
      const target = inSource(resolve(dirname(context.filename), path));
      const passesOnHanoi =
        node.type.startsWith('Export') && isIn(target, 'hanoi') && !isIn(file, 'hanoi');
      const message = passesOnHanoi ? 'Do not re-export src/hanoi.' : faultOf(file, target);
      if (message) context.report({ node, message });
    }
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        check,
    };
  },
};
