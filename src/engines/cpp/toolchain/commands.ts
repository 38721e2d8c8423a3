// How clang is run. The build and the engine must agree on these, or the precompiled header is of no use.
import { MAX_MEMORY_BYTES } from '../../../trace/limits';

export type Dialect = 'c' | 'cpp';

/** Twice what Linux gives a program. It lies at the start of memory, and grows down. */
export const STACK_BYTES = 16 * 2 ** 20;
/** After the stack come the counts of watchers, two bytes for every 32, and then the program's own. */
export const WATCHER_COUNTS = STACK_BYTES;
export const DATA_START = WATCHER_COUNTS + 20 * 2 ** 20;
const ALL_MEMORY_BYTES = DATA_START + MAX_MEMORY_BYTES;

export const PROGRAM_FILE = 'program';
export const HEADER_FILE = 'header.pch';

const CHECKS = 'null,array-bounds,signed-integer-overflow,integer-divide-by-zero,return,vla-bound';
const LIBRARIES = '/usr/lib/wasm32-wasip1';

const FRONT = [
  ...['-fintegrated-cc1', '-O0', '-Wno-everything', '-isystem', '/usr/impera'],
  ...['-g', '-Xclang', '-debug-info-kind=limited', '-fno-discard-value-names'],
  ...[`-fsanitize=${CHECKS}`, '-fsanitize-trap=all', '-fsanitize-ignorelist=/usr/unchecked'],
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
];

const CPP = [
  ...['clang++', ...FRONT, '-std=gnu++20', '-fwasm-exceptions'],
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
  '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
];

export const PRECOMPILE = [
  ...[...CPP, '-Xclang', '-fno-pch-timestamp', '-fpch-instantiate-templates'],
  ...['-x', 'c++-header', '/usr/impera/impera/precompiled.h'],
];

export const COMPILE_RUNTIME = [
  ...['clang++', '-fintegrated-cc1', '-std=gnu++20', '-O2', '-fwasm-exceptions'],
  ...['-Wall', '-Wextra', '-Werror', '-c'],
  ...[`-DALL_MEMORY_BYTES=${ALL_MEMORY_BYTES}`, `-DWATCHER_COUNTS=${WATCHER_COUNTS}`],
];

const TO_IR = ['-ferror-limit=0', '-fno-caret-diagnostics', '-S', '-emit-llvm', PROGRAM_FILE];

export const COMPILE: Record<Dialect, readonly string[]> = {
  c: ['clang', ...FRONT, '-std=gnu17', '-include', 'impera/windows-habits.h', '-x', 'c', ...TO_IR],
  cpp: [...CPP, '-include-pch', HEADER_FILE, '-Xclang', '-fno-validate-pch', '-x', 'c++', ...TO_IR],
};

export const ASSEMBLE = [
  ...['clang++', '-fintegrated-cc1', '-O0', '-w', '-fwasm-exceptions'],
  // Without this, a probe in a handler counts as impossible, and the handler is dropped.
  ...['-mllvm', '-disable-cleanups'],
  ...['-c', '-x', 'ir', PROGRAM_FILE],
];

const WRAPPED = ['malloc', 'calloc', 'realloc', 'free', 'fopen', '_ZNSt3__28ios_base4initEPv'];

export const linkWith = (runtime: readonly string[]): string[] => [
  ...['wasm-ld', `-L${LIBRARIES}`, `${LIBRARIES}/crt1-command.o`, PROGRAM_FILE, ...runtime],
  ...['-lc-printscan-long-double', '-lc++', '-lc++abi', '-lwasi-emulated-process-clocks', '-lc'],
  '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
  ...WRAPPED.map((name) => `--wrap=${name}`),
  ...['--stack-first', '-z', `stack-size=${STACK_BYTES}`, `--max-memory=${ALL_MEMORY_BYTES}`],
  ...[`--global-base=${DATA_START}`, '--export=__heap_base', '--strip-all', '--threads=1'],
];
