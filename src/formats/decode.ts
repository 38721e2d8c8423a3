import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { MAX_FILE_BYTES } from './file-size';

const OPTIONS = {
  // What our readers' editors and shells write. Of the rest, iconv-lite lacks some.
  includeEncodings: [
    'ascii',
    'utf-8',
    'utf-16',
    'utf-16le',
    'utf-16be',
    'cp949',
    'cp1250',
    'cp1252',
  ],
  // A saved trace may hold its first letter beyond ASCII anywhere.
  maxBytes: MAX_FILE_BYTES,
};

/** ASCII with a terminal's colour codes is given no encoding. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, chardet.detect(bytes, OPTIONS).encoding ?? 'utf-8');
}
