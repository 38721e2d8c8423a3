import { Refusal } from '../trace/refusal';

declare module '../trace/refusal' {
  interface Problems {
    'file-too-large': { bytes: number; limit: number };
  }
}

/** A file is read as one string, and engines end strings at about twice this. */
export const MAX_FILE_BYTES = 256_000_000;

/** Call it with a file's size, before reading the file. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new Refusal({ code: 'file-too-large', bytes, limit: MAX_FILE_BYTES });
  }
}
