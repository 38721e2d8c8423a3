import { createReadStream, statSync } from 'node:fs';
import { decodeText } from '../formats/decode';
import { checkFileSize } from '../formats/file-size';
import { cannot } from './messages';

/** The text of a file, or of standard input. `checkSize` refuses one that is too large. */
export async function readText(
  file: string | undefined,
  checkSize = checkFileSize,
): Promise<string> {
  const pieces: Buffer[] = [];
  try {
    if (file !== undefined) checkSize(statSync(file).size);
    const stream = file === undefined ? process.stdin : createReadStream(file);
    // A pipe has no size beforehand, so what arrives is counted too.
    let size = 0;
    for await (const piece of stream as AsyncIterable<Buffer>) {
      checkSize((size += piece.length));
      pieces.push(piece);
    }
  } catch (error) {
    throw cannot(`read “${file ?? '-'}”`, error);
  }
  return decodeText(Buffer.concat(pieces.splice(0)));
}
