import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { TestContext } from 'vitest';
import { missing, requireProgram } from './programs';

/** The parts of the .NET SDK that compile Visual Basic without a project or a package restore. */
export interface DotnetSdk {
  readonly dotnet: string;
  readonly vbc: string;
  /** The folder of the framework's assemblies, named for its version. */
  readonly framework: string;
}

function newestIn(folder: string): string | undefined {
  const versions = existsSync(folder) ? readdirSync(folder) : [];
  const newest = versions.sort(new Intl.Collator('en', { numeric: true }).compare).at(-1);
  return newest && join(folder, newest);
}

export function requireDotnetSdk(context: TestContext): DotnetSdk {
  const dotnet = requireProgram(context, 'dotnet', process.env.DOTNET_ROOT);
  const root = dirname(realpathSync(dotnet));
  const sdk = newestIn(join(root, 'sdk'));
  const framework = newestIn(join(root, 'shared', 'Microsoft.NETCore.App'));
  if (!sdk || !framework) return missing(context, 'The .NET SDK');
  return { dotnet, vbc: join(sdk, 'Roslyn', 'bincore', 'vbc.dll'), framework };
}
