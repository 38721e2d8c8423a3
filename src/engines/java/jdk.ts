import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { Refusal } from '../../trace/refusal';

/** The first with records and patterns that is supported for long. */
export const OLDEST_JAVA = 17;

export interface Jdk {
  readonly java: string;
  readonly javac: string;
  /** Such as `17.0.15` or `1.8.0_402`. */
  readonly version: string;
}

const executable = (folder: string, name: string): string =>
  join(folder, process.platform === 'win32' ? `${name}.exe` : name);

/** Asking takes a quarter of a second, but a stub or a shim has no `release` file beside it. */
function versionOf(javac: string): string | undefined {
  const release = join(dirname(javac), '..', 'release');
  if (existsSync(release)) return /^JAVA_VERSION="(.+)"/m.exec(readFileSync(release, 'utf8'))?.[1];
  const { output } = spawnSync(javac, ['-version'], { encoding: 'utf8', windowsHide: true });
  return /javac (\d\S*)/.exec(String(output))?.[1];
}

function jdkIn(folder: string): Jdk | undefined {
  if (!existsSync(executable(folder, 'javac'))) return undefined;
  // The `java` beside a link may be that of another installation.
  const javac = realpathSync(executable(folder, 'javac'));
  const java = executable(dirname(javac), 'java');
  const version = existsSync(java) && versionOf(javac);
  return version ? { java, javac, version } : undefined;
}

/** The first that is new enough, of that in JAVA_HOME and those on PATH. */
export function findJdk({ JAVA_HOME, PATH = '' } = process.env): Jdk {
  const folders = [JAVA_HOME ? join(JAVA_HOME, 'bin') : '', ...PATH.split(delimiter)];
  let found: string | undefined;
  // Windows allows quotes in both.
  for (const folder of folders.filter(Boolean).map((each) => each.replaceAll('"', ''))) {
    const jdk = jdkIn(folder);
    if (jdk && parseInt(jdk.version) >= OLDEST_JAVA) return jdk;
    found ??= jdk?.version;
  }
  throw new Refusal({ code: 'no-jdk', found });
}
