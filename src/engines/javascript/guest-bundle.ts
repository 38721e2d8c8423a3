import path from 'path-browserify/index.js?raw';
import { transform } from 'sucrase';

const SOURCES = import.meta.glob<string>('./guest/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/**
 * The modules that run inside QuickJS, as one expression that is called like `startGuest`.
 * The host stands in for `get-east-asian-width`, so that no run has to compile it.
 */
export function bundleGuest(): string {
  const modules = Object.entries(SOURCES).map(([path, source]) => {
    const { code } = transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    });
    return `'${path.replace(/guest\/|\.ts$/g, '')}'(exports, require) {${code}\n}`;
  });
  modules.push(
    `'path-browserify'(exports) {const module = {};${path}\nObject.assign(exports, module.exports)}`,
  );
  return `(host, settingsJson) => {
    const modules = {${modules.join()}}, loaded = { 'get-east-asian-width': host };
    const require = (name) => {
      if (!loaded[name]) modules[name]((loaded[name] = {}), require);
      return loaded[name];
    };
    return require('./main').startGuest(host, settingsJson);
  }`;
}
