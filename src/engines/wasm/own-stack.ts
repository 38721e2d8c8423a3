import { KIND, name, number, SECTION, Sections, signed, type Bytes } from './binary';

type Export = (...values: unknown[]) => unknown;

/** A function through which a module recurses. */
export interface Recursion {
  /** Its place among the module's own functions. */
  readonly place: number;
  /** How many of its calls may share a stack of half a megabyte. A power of two. */
  readonly callsPerStack: number;
}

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
  i32And: 0x71,
};
const TYPE = { i32: 0x7f, function: 0x60, functionReference: 0x70, nothing: 0x40 };
const [MUTABLE, NO_LOCALS] = [1, 0];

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
 * Puts this in a function's place, and gives what fills `slot` once the module has started:
 *
 *     result = ++depth % callsPerStack ? original(...values) : slot[0](...values);
 *     depth--;
 *     return result;
 */
function wrap(
  sections: Sections,
  { place, callsPerStack }: Recursion,
  onNewStack: NonNullable<typeof promising>,
): (exports: WebAssembly.Exports) => void {
  const { index, given, gives } = sections.typeOf(place);
  const [resultType] = gives;
  const add = (id: number, kind: number, entry: Bytes): number[] =>
    number(sections.imported(kind) + sections.add(id, entry));
  function addGlobal(type = TYPE.i32): number[] {
    const zero = [type === TYPE.i32 ? OP.i32Const : OP.i64Const, 0, OP.end];
    return add(SECTION.global, KIND.global, [type, MUTABLE, ...zero]);
  }
  const [depth, result] = [addGlobal(), addGlobal(resultType)];
  const slot = add(SECTION.table, KIND.table, [TYPE.functionReference, 0, 1]);
  const original = add(SECTION.function, KIND.function, number(index));
  const shared = Object.entries({
    wrapper: [KIND.function, ...number(sections.imported(KIND.function) + place)],
    depth: [KIND.global, ...depth],
    result: [KIND.global, ...result],
    slot: [KIND.table, ...slot],
  });
  for (const [role, what] of shared)
    sections.add(SECTION.export, [...name(`${role} ${place}`), ...what]);

  const values = given.flatMap((_, local) => [OP.localGet, local]);
  const bodies = sections.bodies;
  bodies.push(bodies[place] ?? []);
  bodies[place] = [
    [NO_LOCALS],
    [OP.globalGet, depth, OP.i32Const, 1, OP.i32Add, OP.globalSet, depth],
    [OP.globalGet, depth, OP.i32Const, signed(callsPerStack - 1), OP.i32And],
    [OP.if, resultType ?? TYPE.nothing, values, OP.call, original],
    [OP.else, values, OP.i32Const, 0, OP.callIndirect, number(index), slot, OP.end],
    resultType ? [OP.globalSet, result, OP.globalGet, result] : [],
    [OP.globalGet, depth, OP.i32Const, 1, OP.i32Sub, OP.globalSet, depth, OP.end],
  ].flat(2);
  sections.bodies = bodies;

  return (exports) => {
    const [wrapper, depth, result, slot] = shared.map(([role]) => exports[`${role} ${place}`]) as [
      Export,
      WebAssembly.Global,
      WebAssembly.Global,
      WebAssembly.Table,
    ];
    const call = onNewStack(wrapper);
    function moveOn(...values: unknown[]): unknown {
      const before: unknown = depth.value;
      // Nothing suspends, so the call is over when it returns. What it promises would come too late.
      call(...values).catch(() => undefined);
      if (depth.value !== before) throw new RangeError('Maximum call stack size exceeded');
      return result.value;
    }
    slot.set(0, asWasm([TYPE.function, given.length, ...given, gives.length, ...gives], moveOn));
  };
}

/**
 * Starts an interpreter whose recursion does not depend on the host's stack: a Chromium worker's
 * holds only about 800 calls of QuickJS. A `promising` call gets a stack of its own, so every so
 * many calls move on to a new one. Where there is no `promising`, the module is started as it is.
 */
export async function instantiateOnOwnStacks(
  sections: Sections,
  recursions: readonly Recursion[],
  imports: WebAssembly.Imports,
): Promise<WebAssembly.WebAssemblyInstantiatedSource> {
  const connections = promising ? recursions.map((each) => wrap(sections, each, promising)) : [];
  const started = await WebAssembly.instantiate(sections.toModule(), imports);
  for (const connect of connections) connect(started.instance.exports);
  return started;
}
