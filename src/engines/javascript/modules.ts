import type { ImportDeclaration } from 'acorn';
import { simple } from 'acorn-walk';
import type MagicString from 'magic-string';
import { textOf, type Parsed } from './parse';

function importAsRequire(parsed: Parsed, { specifiers, source }: ImportDeclaration): string {
  const module = `globalThis.require(${textOf(parsed, source)})`;
  return specifiers
    .map((specifier) =>
      specifier.type === 'ImportSpecifier'
        ? `const {${textOf(parsed, specifier.imported)}:${specifier.local.name}}=${module};`
        : `const ${specifier.local.name}=${module};`,
    )
    .join('');
}

/**
 * Makes a module fit in a function's body, and gives the code that must open that body.
 * Exports are dropped, as nothing imports the program.
 */
export function unwrapModule(parsed: Parsed, output: MagicString, prefix: string): string {
  if (parsed.tree.sourceType !== 'module') return '';
  let opening = `'use strict';const ${prefix}meta={main:true,url:'file:///main.js'};`;
  simple(parsed.tree, {
    MetaProperty({ meta, start, end }) {
      if (meta.name === 'import') output.update(start, end, `${prefix}meta`);
    },
  });
  for (const node of parsed.tree.body) {
    if (node.type === 'ImportDeclaration') opening += importAsRequire(parsed, node);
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
