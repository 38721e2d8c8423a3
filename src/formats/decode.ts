import { Buffer } from 'buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What our readers' editors and shells write. Of the rest, iconv-lite lacks some. */
const includeEncodings = 'ascii utf-8 utf-16 utf-16le utf-16be cp949 cp1250 cp1252'.split(' ');

/** In a browser, the decoder takes about ten times the memory of what it is given. */
const PIECE_BYTES = 2 ** 16;

/**
 * The detector reads 200 KB, so what it calls ASCII may go on as UTF-8. To ASCII with a terminal's
 * colour codes it gives no name.
 */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings });
  const decoder = iconv.getDecoder((encoding ?? 'ascii').replace('ascii', 'utf-8'));
  let text = '';
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    text += decoder.write(Buffer.from(bytes.subarray(start, start + PIECE_BYTES)));
  }
  return text + (decoder.end() ?? '');
}
