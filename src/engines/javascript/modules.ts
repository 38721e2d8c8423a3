import type { ImportDeclaration } from 'acorn';
import { ancestor, simple } from 'acorn-walk';
import type MagicString from 'magic-string';
import { textOf, type Parsed } from './parse';

/** The `Linker` of guest/require.ts. The program may have a `require` of its own. */
export const LINKER = 'globalThis.require.linker';

function importedName(specifier: ImportDeclaration['specifiers'][number]): string {
  if (specifier.type === 'ImportDefaultSpecifier') return 'default';
  if (specifier.type === 'ImportNamespaceSpecifier') return '*';
  const { imported } = specifier;
  return imported.type === 'Identifier' ? imported.name : String(imported.value);
}

function bindImports(from: string, { specifiers }: ImportDeclaration, prefix: string): string {
  const bindings = specifiers.map((specifier) => {
    const { name } = specifier.local;
    const imported = JSON.stringify(importedName(specifier));
    return `let ${name};${LINKER}.bind(${from},${imported},(${prefix}new)=>{${name}=${prefix}new});`;
  });
  return bindings.join('');
}

/** The modules that the program requires under `try`, and so may well do without. */
function optionalModules({ tree }: Parsed): string[] {
  const names: string[] = [];
  ancestor(tree, {
    CallExpression({ callee, arguments: [name] }, _state, ancestors) {
      const isRequire = callee.type === 'Identifier' && callee.name === 'require';
      const isTried = isRequire && ancestors.some(({ type }) => type === 'TryStatement');
      if (isTried && name?.type === 'Literal') names.push(String(name.value));
    },
  });
  return names;
}

/**
 * Makes a module fit in a function's body, and gives the code that must open that body.
 * Exports are dropped, as nothing imports the program.
 */
export function unwrapModule(parsed: Parsed, output: MagicString, prefix: string): string {
  const optional = optionalModules(parsed);
  const marks = optional.length > 0 ? `${LINKER}.allowMissing(${JSON.stringify(optional)});` : '';
  if (parsed.tree.sourceType !== 'module') {
    // A directive counts only at the very start.
    const isStrict = parsed.tree.body.some(
      (node) => 'directive' in node && node.directive === 'use strict',
    );
    return isStrict ? `'use strict';${marks}` : marks;
  }
  let opening = `'use strict';${marks}const ${prefix}meta=${LINKER}.meta;`;
  simple(parsed.tree, {
    MetaProperty({ meta, start, end }) {
      if (meta.name === 'import') output.update(start, end, `${prefix}meta`);
    },
  });
  for (const node of parsed.tree.body) {
    if ('source' in node && node.source) {
      const from = textOf(parsed, node.source);
      opening += `globalThis.require(${from});`;
      if (node.type === 'ImportDeclaration') opening += bindImports(from, node, prefix);
    }
    if (!/^(Import|Export)/.test(node.type)) continue;
    if ('declaration' in node && node.declaration) {
      const { declaration } = node;
      const isNamed =
        node.type === 'ExportNamedDeclaration' || ('id' in declaration && declaration.id);
      output.update(node.start, declaration.start, isNamed ? ';' : `;const ${prefix}default=`);
    } else {
      output.update(node.start, node.end, ';');
    }
  }
  return opening;
}
