import path from 'path-browserify';
import type { StoreProbes } from '../protocol';
import type { Ask } from './ask';
import { lacking } from './lacking';
import { storeProbes } from './stores';
import { isObject } from './text';

/** What a rewritten program calls: see ../modules.ts. */
interface Linker {
  readonly meta: object;
  readonly stores: StoreProbes;
  allowMissing(names: string[]): void;
  /** Gives an import its value, now and whenever its module assigns it. */
  bind(from: string, name: string, assign: (value: unknown) => void): void;
}

interface Module {
  exports: unknown;
}

/** What Node gives each CommonJS module. */
interface Variables extends Module {
  readonly require: (name: string) => unknown;
  readonly module: Module;
  readonly __filename: string;
  readonly __dirname: string;
}

const ENDINGS = ['', '.js', '.json', '.ts', '/index.js', '/index.ts'];

const isPath = (name: string): boolean => /^(\.\.?(\/|$)|\/)/.test(name);

function notFound(name: string): Error {
  return Object.assign(new Error(`Cannot find module '${name}'`), { code: 'MODULE_NOT_FOUND' });
}

/** Whether exports are only definitions, and no data that the program works on. */
function isNamespace(exports: object): boolean {
  const members = Object.values(Object.getOwnPropertyDescriptors(exports));
  const areFunctions = members.every(({ value }) => typeof value === 'function');
  return '__esModule' in exports || (members.length > 0 && areFunctions);
}

function follow(exports: object, name: string, assign: (value: unknown) => void): void {
  const before = Object.getOwnPropertyDescriptor(exports, name);
  if (!before?.configurable) return;
  let value: unknown = Reflect.get(exports, name);
  Object.defineProperty(exports, name, {
    get: before.get ?? (() => value),
    set(next: unknown) {
      before.set?.(next);
      assign((value = next));
    },
  });
}

/**
 * The variables of the program's own module. Other files run as they are, untraced. `loadLibrary`
 * is put off until it is needed, and `onlibrary` hears of each object that stands for a module.
 */
export function mainModule(
  ask: Ask,
  loadLibrary: () => Map<string, object>,
  onlibrary: (library: object) => void,
): Variables {
  const main = { exports: {} };
  const files = new Map<string, Module>();
  const optional = new Set<string>();
  let library: Map<string, object> | undefined;

  function loadFile(name: string, folder: string): unknown {
    const stem = path.resolve(folder, name);
    // TypeScript names a module by what it would be compiled to.
    const candidates = [...ENDINGS.map((ending) => stem + ending), stem.replace(/js$/, 'ts')];
    const file = candidates.find((each) => files.has(each) || ask('kindOf', each) === 'file');
    if (file === undefined) throw notFound(name);
    const module = files.get(file) ?? { exports: {} };
    if (files.has(file)) return module.exports;
    files.set(file, module);
    try {
      if (file.endsWith('.json')) return (module.exports = JSON.parse(ask('readFile', file)));
      const variables = variablesOf(module, file);
      const body = new Function(...Object.keys(variables), ask('readModule', file));
      body.apply(module.exports, Object.values(variables));
    } catch (error) {
      files.delete(file);
      throw error;
    }
    const { exports } = module;
    if (isObject(exports) && isNamespace(exports)) onlibrary(exports);
    return exports;
  }

  function variablesOf(module: Module, __filename: string): Variables {
    const __dirname = path.dirname(__filename);
    function require(name: string): unknown {
      if (isPath(name)) return loadFile(name, __dirname);
      const found = (library ??= loadLibrary()).get(name.replace(/^node:/, ''));
      if (!found && optional.has(name)) throw notFound(name);
      const exports = found ?? lacking(`The module ${name}`, true);
      onlibrary(exports);
      return exports;
    }
    require.main = main;
    return { exports: module.exports, require, module, __filename, __dirname };
  }

  const variables = variablesOf(main, path.join(ask('folder'), 'main.js'));
  const { require, __filename: filename, __dirname: dirname } = variables;
  const linker: Linker = {
    meta: { main: true, url: `file://${encodeURI(filename)}`, filename, dirname },
    stores: storeProbes,
    allowMissing: (names) => names.forEach((name) => optional.add(name)),
    bind(from, name, assign) {
      const exports = require(from);
      const members: Record<string, unknown> = Object(exports);
      const isModule = members.__esModule === true;
      if (name === '*' || (name === 'default' && !isModule)) return assign(exports);
      if (isPath(from) && !(name in members)) {
        throw new SyntaxError(
          `The requested module '${from}' does not provide an export named '${name}'`,
        );
      }
      assign(members[name]);
      if (isModule) follow(members, name, assign);
    },
  };
  Object.defineProperty(require, 'linker', { value: linker });
  return variables;
}
