import type { QuickJSWASMModule } from 'quickjs-emscripten-core';

type Export = (...values: never[]) => unknown;

/** JavaScript Promise Integration, which not every browser has. */
const { promising } = WebAssembly as {
  promising?: <F extends Export>(call: F) => (...values: Parameters<F>) => Promise<unknown>;
};

/**
 * A Chromium worker's stack holds only about 800 calls of QuickJS. A `promising` call gets a larger
 * stack of its own, and as nothing in it suspends, it is over when it returns. Its result and its
 * errors would come too late, so they are dropped. `action` must make one call into QuickJS.
 */
export function onOwnStack(quickJs: QuickJSWASMModule, action: () => void): void {
  const ffi = quickJs.getFFI();
  const call = ffi.QTS_Call;
  if (promising) {
    ffi.QTS_Call = (...values) => {
      promising(call)(...values).catch(() => undefined);
      return ffi.QTS_DupValuePointer(values[0], ffi.QTS_GetUndefined());
    };
  }
  try {
    action();
  } finally {
    ffi.QTS_Call = call;
  }
}
