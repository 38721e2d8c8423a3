import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestContext } from 'vitest';
import type { CodeLanguage } from '../../src/hanoi/listings/listing';
import { requireDotnetSdk } from './dotnet';
import { requireProgram } from './programs';
import type { Command, Workspace } from './workspace';

/** How to compile a source file of this name, and run the result. */
export interface Toolchain {
  readonly source: string;
  readonly compile: Command;
  readonly run: Command;
}

export type RunnableLanguage = Exclude<CodeLanguage, 'pseudocode'>;

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const TYPE_ROOT = fileURLToPath(new URL('../../node_modules/@types', import.meta.url));

const VB_ASSEMBLIES = [
  'System.Private.CoreLib.dll',
  'System.Runtime.dll',
  'System.Console.dll',
  'Microsoft.VisualBasic.Core.dll',
];

export const TOOLCHAINS: Record<
  RunnableLanguage,
  (context: TestContext, workspace: Workspace) => Toolchain
> = {
  cpp: (context, workspace) => ({
    source: 'hanoi.cpp',
    // C++11 still has trigraphs, which a peg name must not become.
    compile: [requireProgram(context, 'g++'), '-std=c++11', '-o', 'hanoi', 'hanoi.cpp'],
    run: [workspace.pathOf('hanoi')],
  }),
  csharp: (context) => ({
    source: 'Hanoi.cs',
    compile: [requireProgram(context, 'mcs'), '-warnaserror', 'Hanoi.cs'],
    run: [requireProgram(context, 'mono'), 'Hanoi.exe'],
  }),
  java: (context) => ({
    source: 'Hanoi.java',
    compile: [requireProgram(context, 'javac'), '-Xlint', '-Werror', 'Hanoi.java'],
    run: [requireProgram(context, 'java'), '-cp', '.', 'Hanoi'],
  }),
  lisp: (context) => {
    const sbcl = requireProgram(context, 'sbcl');
    const failIfWarned = '(when (nth-value 1 (compile-file "hanoi.lisp")) (exit :code 1))';
    return {
      source: 'hanoi.lisp',
      compile: [sbcl, '--non-interactive', '--no-userinit', '--eval', failIfWarned],
      run: [sbcl, '--script', 'hanoi.lisp'],
    };
  },
  python: (context) => {
    const python = requireProgram(context, 'python3');
    return {
      source: 'hanoi.py',
      compile: [python, '-W', 'error', '-m', 'py_compile', 'hanoi.py'],
      // Python would otherwise take the C locale for UTF-8 by itself.
      run: [python, '-X', 'utf8=0', 'hanoi.py'],
    };
  },
  typescript: () => ({
    source: 'hanoi.mts',
    compile: [
      process.execPath,
      TSC,
      ...['--strict', '--skipLibCheck', '--module', 'nodenext', '--lib', 'es2020'],
      ...['--typeRoots', TYPE_ROOT, '--types', 'node', 'hanoi.mts'],
    ],
    run: [process.execPath, 'hanoi.mjs'],
  }),
  vb: (context, workspace) => {
    const { dotnet, vbc, framework } = requireDotnetSdk(context);
    const runtimeOptions = {
      framework: { name: 'Microsoft.NETCore.App', version: basename(framework) },
    };
    workspace.write('Hanoi.runtimeconfig.json', JSON.stringify({ runtimeOptions }));
    return {
      source: 'Hanoi.vb',
      compile: [
        dotnet,
        vbc,
        ...['-noconfig', '-nostdlib', '-optionstrict+', '-warnaserror', `-sdkpath:${framework}`],
        ...['-vbruntime:Microsoft.VisualBasic.Core.dll', `-reference:${VB_ASSEMBLIES.join()}`],
        // Leaves out the `My` namespace, which only Windows has.
        '-define:_MYTYPE="Empty"',
        'Hanoi.vb',
      ],
      run: [dotnet, 'Hanoi.exe'],
    };
  },
};
