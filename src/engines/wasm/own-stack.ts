import { KIND, name, number, SECTION, Sections, signed, type Bytes } from './binary';

type Export = (...values: unknown[]) => unknown;

/** Goes on throwing after a call on another stack has thrown. The promise tells what that was. */
type Abrupt = (cause: Promise<unknown>) => never;

export interface OnOwnStacks {
  readonly module: WebAssembly.Module;
  /** Each instance must be connected before it runs. */
  connect(exports: WebAssembly.Exports, onAbrupt: Abrupt): void;
}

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
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Const: 0x41,
  i32Add: 0x6a,
  i32And: 0x71,
};
const TYPE = { i32: 0x7f, function: 0x60, functionReference: 0x70, nothing: 0x40 };
const MUTABLE = 1;
/** By a type's code, the instruction that gives its zero. */
const ZEROS: Record<number, readonly number[]> = {
  0x7f: [OP.i32Const, 0],
  0x7e: [0x42, 0],
  0x7d: [0x43, ...new Uint8Array(4)],
  0x7c: [0x44, ...new Uint8Array(8)],
};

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
 *     before = depth++;
 *     result = depth % callsPerStack ? original(...values) : slot[0](...values);
 *     depth = before;
 *     return result;
 */
function wrap(
  sections: Sections,
  { place, callsPerStack }: Recursion,
  onNewStack: NonNullable<typeof promising>,
): OnOwnStacks['connect'] {
  const { index, given, gives } = sections.typeOf(place);
  const [resultType] = gives;
  const add = (id: number, kind: number, entry: Bytes): number[] =>
    number(sections.imported(kind) + sections.add(id, entry));
  function addGlobal(type = TYPE.i32): number[] {
    return add(SECTION.global, KIND.global, [type, MUTABLE, ...(ZEROS[type] ?? []), OP.end]);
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
    // One group of one local.
    [1, 1, TYPE.i32],
    [
      OP.globalGet,
      depth,
      OP.localTee,
      given.length,
      OP.i32Const,
      1,
      OP.i32Add,
      OP.globalSet,
      depth,
    ],
    [OP.globalGet, depth, OP.i32Const, signed(callsPerStack - 1), OP.i32And],
    [OP.if, resultType ?? TYPE.nothing, values, OP.call, original],
    [OP.else, values, OP.i32Const, 0, OP.callIndirect, number(index), slot, OP.end],
    resultType ? [OP.globalSet, result, OP.globalGet, result] : [],
    [OP.localGet, given.length, OP.globalSet, depth, OP.end],
  ].flat(2);
  sections.bodies = bodies;

  return (exports, onAbrupt) => {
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
      const cause = call(...values).catch((error: unknown) => error);
      return depth.value === before ? result.value : onAbrupt(cause);
    }
    slot.set(0, asWasm([TYPE.function, given.length, ...given, gives.length, ...gives], moveOn));
  };
}

function overflow(): never {
  throw new RangeError('Maximum call stack size exceeded');
}

/**
 * Compiles a module whose recursion does not depend on the host's stack: a Chromium worker's
 * holds only about 800 calls of QuickJS. A `promising` call gets a stack of its own, so every so
 * many calls move on to a new one. Where there is no `promising`, the module stays as it is.
 */
export async function compileOnOwnStacks(
  sections: Sections,
  recursions: readonly Recursion[],
): Promise<OnOwnStacks> {
  const connections = promising ? recursions.map((each) => wrap(sections, each, promising)) : [];
  return {
    module: await WebAssembly.compile(sections.toModule()),
    connect: (exports, onAbrupt) => connections.forEach((connect) => connect(exports, onAbrupt)),
  };
}

/** Starts an interpreter that way. Nothing but a full stack throws through one. */
export async function instantiateOnOwnStacks(
  sections: Sections,
  recursions: readonly Recursion[],
  imports: WebAssembly.Imports,
): Promise<WebAssembly.WebAssemblyInstantiatedSource> {
  const { module, connect } = await compileOnOwnStacks(sections, recursions);
  const instance = await WebAssembly.instantiate(module, imports);
  connect(instance.exports, overflow);
  return { module, instance };
}
