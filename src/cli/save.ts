import { randomUUID } from 'node:crypto';
import { accessSync, chmodSync, constants, createWriteStream, fstatSync } from 'node:fs';
import { lstatSync, openSync, readlinkSync, realpathSync, renameSync } from 'node:fs';
import { rmSync, statSync, type BigIntStats } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { cannot, CommandError } from './messages';
import { isClosedPipe, print, type Chunks } from './output';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const PERMISSION_BITS = 0o777n;

/** Where a name leads. Unlike `realpath`, it also follows a link to a file not yet made. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
}

function isStandardOutput({ dev, ino }: BigIntStats): boolean {
  const output = fstatSync(process.stdout.fd, { bigint: true });
  return ino !== 0n && output.dev === dev && output.ino === ino;
}

/** What is there already. A name that no file can have is refused. */
function oldFile(file: string): BigIntStats | undefined {
  if (file === '') throw new CommandError('The name after -o is empty. Give a file’s name.');
  const old = statSync(file, { bigint: true, throwIfNoEntry: false });
  if (old?.isDirectory() || file.endsWith('/') || file.endsWith(sep)) {
    throw new CommandError(`“${file}” is a folder. Give a file’s name.`);
  }
  return old;
}

/** Refuses what `save` would, before the work that is to be saved. It opens and makes nothing. */
export function checkWritable(file: string): void {
  try {
    const old = oldFile(file);
    if (old && isStandardOutput(old)) return;
    if (old) accessSync(file, constants.W_OK);
    // With the separator, a file that stands where the folder should is refused.
    if (!old || old.isFile()) accessSync(dirname(followLinks(file)) + sep, constants.W_OK);
  } catch (error) {
    throw cannot(`write “${file}”`, error);
  }
}

/** Writes beside the target and renames, so that the target is either the old file or the new. */
async function replace(
  target: string,
  old: BigIntStats | undefined,
  chunks: Chunks,
): Promise<void> {
  // Renaming would pass over a file's write protection.
  if (old) accessSync(target, constants.W_OK);
  const draft = join(dirname(target), `.impera-${randomUUID()}.part`);

  function cleanUp(): void {
    rmSync(draft, { force: true });
    for (const signal of ENDING_SIGNALS) process.off(signal, endBy);
  }
  function endBy(signal: NodeJS.Signals): void {
    cleanUp();
    // Dying of the signal, rather than exiting, also stops a shell's loop.
    process.kill(process.pid, signal);
  }

  for (const signal of ENDING_SIGNALS) process.on(signal, endBy);
  try {
    // Opened at once, so that it cannot appear after a signal has tried to remove it.
    const fd = openSync(draft, 'wx');
    if (old) chmodSync(draft, Number(old.mode & PERMISSION_BITS));
    await pipeline(chunks, createWriteStream(draft, { fd }));
    renameSync(draft, target);
  } finally {
    cleanUp();
  }
}

/** Writes a file whole or not at all. A device or a pipe cannot be replaced, so it is written to. */
export async function save(file: string, chunks: Chunks): Promise<void> {
  try {
    const old = oldFile(file);
    if (old && isStandardOutput(old)) await print(chunks);
    else if (old && !old.isFile()) await pipeline(chunks, createWriteStream(file));
    else await replace(followLinks(file), old, chunks);
  } catch (error) {
    if (!isClosedPipe(error)) throw cannot(`write “${file}”`, error);
  }
}
