import * as v from 'valibot';
import { Refusal } from '../../trace/refusal';
import { programSchema, type Program } from './programs.svelte';

/** Deflate shrinks a thousandfold at most, so a link of this length cannot unpack to much. */
export const MAX_PACKED_LENGTH = 60_000;

function through(bytes: BlobPart, stream: GenericTransformStream): Response {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream));
}

/** A program for a link: JSON, deflated with a checksum, in the base 64 that is safe in addresses. */
export async function pack({ language, code, input }: Program): Promise<string> {
  const deflated = await through(
    JSON.stringify({ language, code, input }),
    new CompressionStream('deflate'),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpack(packed: string): Promise<Program> {
  try {
    const binary = atob(
      packed.slice(0, MAX_PACKED_LENGTH).replaceAll('-', '+').replaceAll('_', '/'),
    );
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return v.parse(programSchema, await through(bytes, new DecompressionStream('deflate')).json());
  } catch {
    // Any fault in the bytes means the same to the reader.
    throw new Refusal({ code: 'link-program' });
  }
}
