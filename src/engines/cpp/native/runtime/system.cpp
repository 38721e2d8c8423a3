// What a program expects of its system. Nothing is buffered, so that output belongs to its own
// step.
#include <cstdio>
#include <cstdlib>
#include <ios>

#include "host.h"

__attribute__((constructor(99))) static void unbuffer() { setvbuf(stdout, nullptr, _IONBF, 0); }

extern "C" {
FILE* __real_fopen(const char* path, const char* mode);

FILE* __wrap_fopen(const char* path, const char* mode) {
  FILE* file = __real_fopen(path, mode);
  if (file && mode[0] != 'r') setvbuf(file, nullptr, _IONBF, 0);
  return file;
}

// std::ios_base::init, which every stream goes through.
void __real__ZNSt3__28ios_base4initEPv(std::ios_base* stream, void* buffer);

void __wrap__ZNSt3__28ios_base4initEPv(std::ios_base* stream, void* buffer) {
  __real__ZNSt3__28ios_base4initEPv(stream, buffer);
  stream->setf(std::ios_base::unitbuf);
}

// There is no shell, and so nothing to pause or to clear.
__attribute__((weak)) int system(const char*) { return 0; }

void abort() { host::aborted(nullptr); }

[[noreturn]] void __assert_fail(const char* assertion, const char*, int, const char*) {
  host::aborted(assertion);
}

[[noreturn]] void __impera_refuted(const char* message) noexcept { host::refuted(message); }

// The tracer ends a run with this, since an exception of its own would run destructors.
FOR_HOST(halt) void halt() { __builtin_trap(); }
}
