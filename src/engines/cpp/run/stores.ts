// Makes every store of a linked program a call to the runtime, which tells the tracer of those that it watches.
import { KIND, number, signed, type Bytes, type Sections } from '../../wasm/binary';

const [CALL, I32_CONST, PREFIX] = [0x10, 0x41, 0xfc];
const [FIRST_LOAD, FIRST_STORE, LAST_STORE] = [0x28, 0x36, 0x3e];
const [COPY, FILL] = [10, 11];
const FLOAT_BYTES: Record<number, number> = { 0x43: 4, 0x44: 8 };
const BRANCH_TABLE = 0x0e;

/** How many numbers follow each instruction's code. These are all that clang writes here. */
const OPERANDS = new Uint8Array(256);
for (const code of [
  2, 3, 4, 6, 7, 8, 9, 0x0c, 0x0d, 0x10, 0x12, 0x18, 0x3f, 0x40, 0x41, 0x42, 0xd0, 0xd2,
])
  OPERANDS[code] = 1;
OPERANDS.fill(1, 0x20, 0x27).fill(2, FIRST_LOAD, LAST_STORE + 1);
for (const code of [0x11, 0x13, 0x1c]) OPERANDS[code] = 2;
/** The same, for those that follow `PREFIX`. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/** `callFor` gives the code of a call to what stands in for a store. */
function rewritten(body: Bytes, callFor: Record<string, number[]>): number[] {
  const result: number[] = [];
  let [at, copied] = [0, 0];
  function next(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = body[at++] ?? 0;
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }
  function skip(numbers: number): number {
    let last = 0;
    while (numbers-- > 0) last = next();
    return last;
  }
  function replace(start: number, code: readonly number[]): void {
    while (copied < start) result.push(body[copied++] as number);
    result.push(...code);
    copied = at;
  }
  // The locals: a count and a type for each group.
  skip(2 * next());
  while (at < body.length) {
    const [start, code] = [at, body[at++] as number];
    const inner = code === PREFIX ? next() : undefined;
    const count = inner === undefined ? OPERANDS[code] : PREFIXED_OPERANDS[inner];
    const offset = skip(code === BRANCH_TABLE ? next() + 1 : (count ?? 0));
    at += FLOAT_BYTES[code] ?? 0;
    if (code >= FIRST_STORE && code <= LAST_STORE)
      replace(start, [I32_CONST, ...signed(offset), ...(callFor[code] ?? [])]);
    else if (inner === COPY || inner === FILL)
      replace(start, callFor[inner === COPY ? 'copy' : 'fill'] ?? []);
  }
  replace(at, []);
  return result;
}

export function redirectStores(sections: Sections): void {
  const codes = Array.from({ length: LAST_STORE - FIRST_STORE + 1 }, (_, at) => FIRST_STORE + at);
  const places = [...codes, 'copy', 'fill'].map(
    (name) => [name, sections.placeOf(`impera.store.${name}`)] as const,
  );
  const imported = sections.imported(KIND.function);
  const callFor = Object.fromEntries(
    places.map(([name, place]) => [name, [CALL, ...number(imported + place)]]),
  );
  sections.bodies = sections.bodies.map((body, place) =>
    places.some(([, own]) => own === place) ? body : rewritten(body, callFor),
  );
}
