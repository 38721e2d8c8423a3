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

/** With strings joined inline, no run waits for the JVM to link each `+`. */
const OPTIONS = ['--release', `${OLDEST_JAVA}`, '-encoding', 'UTF-8', '-XDstringConcat=inline'];

/** javac's own classes as the JVM has them in memory, which takes a third off a small run. */
const JAVAC_ARCHIVE = 'javac.jsa';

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
  const options = { cwd: folder, stdio: 'pipe', windowsHide: true } as const;
  try {
    execFileSync(javac, [`-J-XX:ArchiveClassesAtExit=${JAVAC_ARCHIVE}`, ...args], options);
  } catch {
    // Not every JDK can write one.
    execFileSync(javac, args, options);
  }
}

/** The folder of the tracer's classes. They are compiled once for each JDK, and then kept. */
function tracerClasses(jdk: Jdk): string {
  const hash = createHash('sha256').update(JSON.stringify([SOURCES, OPTIONS, jdk]));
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

/** The arguments with which `java` starts the tracer. */
export function tracerArguments(jdk: Jdk): string[] {
  const classes = tracerClasses(jdk);
  const archive = join(classes, JAVAC_ARCHIVE);
  const sharing = existsSync(archive) ? [`-XX:SharedArchiveFile=${archive}`] : [];
  return [...sharing, '-cp', classes, 'impera.Main'];
}
