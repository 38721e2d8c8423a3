import { join, KIND, name, number, SECTION, Sections, type Bytes } from './binary';

type Export = (...values: unknown[]) => unknown;

/** JavaScript Promise Integration, which not every browser has. */
const { promising } = WebAssembly as {
  promising?: (call: Export) => (...values: unknown[]) => Promise<unknown>;
};

const OP = {
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Const: 0x41,
  i64Const: 0x42,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32RemU: 0x70,
};
const [I32, FUNCTION, FUNCTION_REFERENCE, MUTABLE] = [0x7f, 0x60, 0x70, 1];

/** How many calls of the interpreter share one stack, which is about a megabyte. */
const CALLS_PER_STACK = 200;

interface Added {
  interpret: Export;
  depth: WebAssembly.Global;
  result: WebAssembly.Global;
  slot: WebAssembly.Table;
}

/** A table holds only WebAssembly's functions, so this passes one through a module. */
function asWasm(type: Bytes, body: Export): unknown {
  const sections = new Sections();
  sections.add(SECTION.type, type);
  sections.add(SECTION.import, [...name('host'), ...name('body'), KIND.function, 0]);
  sections.add(SECTION.export, [...name('body'), KIND.function, 0]);
  const module = new WebAssembly.Module(sections.toModule());
  return new WebAssembly.Instance(module, { host: { body } }).exports.body;
}

/**
 * Puts this in the place of the interpreter's loop, which is a module's largest function, and gives
 * its type:
 *
 *     result = ++depth % CALLS_PER_STACK ? loop(...values) : slot[0](...values);
 *     depth--;
 *     return result;
 */
function wrapInterpreter(sections: Sections): Bytes {
  const bodies: Bytes[] = sections.read(SECTION.code).list((reader) => reader.block());
  const loop = bodies.reduce((a, b) => (b.length > a.length ? b : a));
  const place = bodies.indexOf(loop);
  const typeIndex = sections.read(SECTION.function).list((reader) => reader.number())[place] ?? 0;
  const types = sections
    .read(SECTION.type)
    .list((reader) => ({ form: reader.number(), given: reader.block(), gives: reader.block() }));
  const { given = [], gives: [resultType = I32] = [] } = types[typeIndex] ?? {};

  const add = (id: number, kind: number, entry: Bytes): number[] =>
    number(sections.imported(kind) + sections.add(id, entry));
  const addGlobal = (type: number): number[] =>
    add(SECTION.global, KIND.global, [
      type,
      MUTABLE,
      type === I32 ? OP.i32Const : OP.i64Const,
      0,
      OP.end,
    ]);
  const [depth, result] = [addGlobal(I32), addGlobal(resultType)];
  const slot = add(SECTION.table, KIND.table, [FUNCTION_REFERENCE, 0, 1]);
  const moved = add(SECTION.function, KIND.function, number(typeIndex));
  const interpret = number(sections.imported(KIND.function) + place);
  sections.add(SECTION.export, [...name('interpret'), KIND.function, ...interpret]);
  sections.add(SECTION.export, [...name('depth'), KIND.global, ...depth]);
  sections.add(SECTION.export, [...name('result'), KIND.global, ...result]);
  sections.add(SECTION.export, [...name('slot'), KIND.table, ...slot]);

  const values = [...given].flatMap((_, index) => [OP.localGet, index]);
  const count = (op: number): (number | number[])[] => [
    OP.globalGet,
    depth,
    OP.i32Const,
    1,
    op,
    OP.globalSet,
    depth,
  ];
  const noLocals = 0;
  bodies[place] = [
    [
      noLocals,
      count(OP.i32Add),
      OP.globalGet,
      depth,
      OP.i32Const,
      number(CALLS_PER_STACK),
      OP.i32RemU,
    ],
    [OP.if, resultType, values, OP.call, moved],
    [OP.else, values, OP.i32Const, 0, OP.callIndirect, number(typeIndex), slot, OP.end],
    [OP.globalSet, result, count(OP.i32Sub), OP.globalGet, result, OP.end],
  ].flat(3);
  bodies.push(loop);
  const entries = bodies.flatMap((body) => [number(body.length), body]);
  sections.set(SECTION.code, join([number(bodies.length), ...entries]));
  return [FUNCTION, given.length, ...given, 1, resultType];
}

/**
 * Starts an interpreter whose recursion does not depend on the host's stack: a Chromium worker's
 * holds only about 800 calls of QuickJS. A `promising` call gets a stack of its own, so every so
 * many calls move on to a new one. Where there is no `promising`, the module is started as it is.
 */
export async function instantiateOnOwnStacks(
  sections: Sections,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.WebAssemblyInstantiatedSource> {
  if (!promising) return WebAssembly.instantiate(sections.toModule(), imports);
  const type = wrapInterpreter(sections);
  const started = await WebAssembly.instantiate(sections.toModule(), imports);
  const { interpret, depth, result, slot } = started.instance.exports as unknown as Added;
  const onNewStack = promising(interpret);
  function moveOn(...values: unknown[]): unknown {
    const before: unknown = depth.value;
    // Nothing suspends, so the call is over when it returns. What it promises would come too late.
    onNewStack(...values).catch(() => undefined);
    if (depth.value !== before) throw new RangeError('Maximum call stack size exceeded');
    return result.value;
  }
  slot.set(0, asWasm(type, moveOn));
  return started;
}
