import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { OLDEST_JAVA, type Jdk } from './jdk';

/** As text, so that building Impera needs no JDK. */
const SOURCES = import.meta.glob<string>('./tracer/**/*.java', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Joining strings inline spares every run the 0.1 s in which the JVM would link that. */
const OPTIONS = ['--release', `${OLDEST_JAVA}`, '-encoding', 'UTF-8', '-XDstringConcat=inline'];

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'impera', 'java');
}

/** A new folder in the cache; or among the temporary files, if the cache cannot be written. */
function workFolder(): string {
  try {
    mkdirSync(cacheFolder(), { recursive: true });
    return mkdtempSync(join(cacheFolder(), 'new-'));
  } catch {
    return mkdtempSync(join(tmpdir(), 'impera-'));
  }
}

function compile({ javac }: Jdk, folder: string): void {
  for (const [path, text] of Object.entries(SOURCES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const args = [...OPTIONS, '-J-XX:TieredStopAtLevel=1', '-d', '.', ...Object.keys(SOURCES)];
  execFileSync(javac, args, { cwd: folder, stdio: 'pipe', windowsHide: true });
}

/** The folder of the tracer's classes. They are compiled once for each JDK, and then kept. */
export function tracerClasses(jdk: Jdk): string {
  const hash = createHash('sha256').update(JSON.stringify([SOURCES, OPTIONS, jdk.version]));
  const kept = join(cacheFolder(), hash.digest('hex').slice(0, 16));
  if (existsSync(kept)) return kept;
  const folder = workFolder();
  try {
    compile(jdk, folder);
  } catch (error) {
    rmSync(folder, { recursive: true });
    throw error;
  }
  try {
    // All at once, since another command may be looking.
    renameSync(folder, kept);
  } catch {
    if (!existsSync(kept)) return folder;
    rmSync(folder, { recursive: true });
  }
  return kept;
}
