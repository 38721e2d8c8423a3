import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What our readers' editors and shells write. Of the rest, iconv-lite lacks some. */
const includeEncodings = 'ascii utf-8 utf-16 utf-16le utf-16be cp949 cp1250 cp1252'.split(' ');

/**
 * The detector reads 200 KB, so what it calls ASCII may go on as UTF-8. To ASCII with a terminal's
 * colour codes it gives no name.
 */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings });
  return iconv.decode(bytes, (encoding ?? 'ascii').replace('ascii', 'utf-8'));
}
