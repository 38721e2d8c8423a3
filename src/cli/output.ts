import { cannot, errorCode } from './messages';

export type Chunks = Iterable<string | Uint8Array>;

/** The reader has gone: the first code for a pipe, the others for a socket and for Windows. */
const CLOSED_CODES = ['EPIPE', 'ECONNRESET', 'EOF'];

export function isClosedPipe(error: unknown): boolean {
  return CLOSED_CODES.includes(errorCode(error) ?? '');
}

/**
 * Writes to standard output, making each chunk only once the one before has been taken.
 * A reader that has had enough, as `head` does, ends it quietly.
 */
export async function print(chunks: Chunks): Promise<void> {
  try {
    for (const chunk of chunks) {
      await new Promise<void>((written, failed) => {
        process.stdout.write(chunk, (error) => (error ? failed(error) : written()));
      });
    }
  } catch (error) {
    if (!isClosedPipe(error)) throw cannot('write the output', error);
  }
}
