import { transform } from 'sucrase';
import { problemOf } from '../../trace/refusal';
import type { Surroundings } from '../engine';
import { parseProgram } from './parse';
import { probeStores } from './untraced';

/** What a program is told that its folder is, where it has none. */
const NO_FOLDER = '/program';

/** An error as it crosses into QuickJS. */
export interface Fault {
  readonly name: string;
  readonly message: string;
  readonly code?: string;
}

const fault = (code: string, message: string): Error =>
  Object.assign(new Error(`${code}: ${message}`), { code });

/** The real path of a file in the folder or below it. A program can read no other. */
function locate(folder: string | undefined, path: string): string {
  const missing = fault('ENOENT', `no such file or directory, open '${path}'`);
  if (folder === undefined) throw missing;
  const { existsSync, realpathSync } = process.getBuiltinModule('node:fs');
  const { isAbsolute, relative, resolve, sep } = process.getBuiltinModule('node:path');
  function confine(root: string, file: string): string {
    const way = relative(root, file);
    if (way.split(sep)[0] !== '..' && !isAbsolute(way)) return file;
    throw fault('EACCES', `Impera reads only files in the program's folder, not '${path}'`);
  }
  const file = confine(folder, resolve(folder, path));
  if (!existsSync(file)) throw missing;
  return confine(realpathSync(folder), realpathSync(file));
}

/** A file's code as the body of a CommonJS module. */
function asCommonJs(path: string, text: string): string {
  try {
    const language = /\.[cm]?ts$/.test(path) ? 'typescript' : 'javascript';
    const { code, tree } = parseProgram({ kind: 'program', language, code: text, input: '' });
    if (tree.sourceType !== 'module') return code;
    return transform(code, { transforms: ['imports'], disableESTransforms: true }).code;
  } catch (error) {
    const problem = problemOf(error);
    const place = 'line' in problem ? `${path}:${problem.line}` : path;
    const cause = 'message' in problem ? problem.message : 'Impera cannot run a namespace';
    throw new SyntaxError(`${place}: ${cause}`, { cause: error });
  }
}

const LOCAL_TYPES = {
  number: Number,
  bigint: BigInt,
  string: String,
  date: (time: string) => new Date(+time),
};

/** All that a program can ask of the world outside QuickJS. */
export interface Outside {
  readInput(): string;
  /** As on Linux, which is what the program is told that it runs on. */
  folder(): string;
  kindOf(path: string): 'file' | 'folder' | null;
  readFile(path: string): string;
  readModule(path: string): string;
  /** QuickJS has no locales, and its methods that take one ignore it. The host has them. */
  inLocale(
    type: keyof typeof LOCAL_TYPES,
    text: string,
    method: string,
    given: unknown[],
  ): string | number;
}

function outsideOf(surroundings: Surroundings): Outside {
  const { folder } = surroundings;
  function readFile(path: string): string {
    const file = locate(folder, path);
    return process.getBuiltinModule('node:fs').readFileSync(file, 'utf8');
  }
  return {
    readInput: () => surroundings.readInput(),
    folder: () => folder?.replace(/^[a-z]:/i, '').replaceAll('\\', '/') ?? NO_FOLDER,
    kindOf(path) {
      try {
        const file = locate(folder, path);
        return process.getBuiltinModule('node:fs').statSync(file).isFile() ? 'file' : 'folder';
      } catch (error) {
        if ((error as Fault).code === 'ENOENT') return null;
        throw error;
      }
    },
    readFile,
    readModule: (path) => probeStores(asCommonJs(path, readFile(path))),
    inLocale(type, text, method, given) {
      if (!Object.hasOwn(LOCAL_TYPES, type) || !/^(toLocale|localeCompare$)/.test(method)) {
        throw new TypeError(`${method} takes no locale`);
      }
      const value: object = Object(LOCAL_TYPES[type](text));
      const values = given.map((each) => each ?? undefined);
      return Reflect.apply(Reflect.get(value, method), value, values) as string | number;
    },
  };
}

/** Answers the guest's questions. Both go as JSON, so that no object of the host's gets in. */
export function answerer(surroundings: Surroundings): (question: string) => string {
  const outside = outsideOf(surroundings);
  return (question) => {
    try {
      const [name, values]: [keyof Outside, unknown[]] = JSON.parse(question);
      return JSON.stringify({ value: Reflect.apply(outside[name], undefined, values) });
    } catch (error) {
      const { name, message, code } = error as Fault;
      return JSON.stringify({ fault: { name, message, code } satisfies Fault });
    }
  };
}
