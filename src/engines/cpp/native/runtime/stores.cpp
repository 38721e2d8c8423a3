// Every store of the linked program, the libraries' too, is turned into a call to one of these.
#include <cstdint>

#include "host.h"

namespace {
constexpr size_t GRAIN = 32;

// The tracer counts the watchers of each grain of memory, in a gap that the linker leaves.
__attribute__((always_inline)) inline bool isWatched(size_t grain) {
  return reinterpret_cast<const uint16_t*>(WATCHER_COUNTS)[grain] > 0;
}

template <class Stored, class Given>
__attribute__((always_inline)) inline void store(uintptr_t address, Given value) {
  const Stored stored = value;
  __builtin_memcpy(reinterpret_cast<void*>(address), &stored, sizeof stored);
  if (isWatched(address / GRAIN)) host::touched(reinterpret_cast<void*>(address), sizeof stored);
}

__attribute__((always_inline)) inline void report(const char* start, size_t size) {
  const auto address = reinterpret_cast<uintptr_t>(start);
  for (size_t grain = address / GRAIN; size > 0 && grain * GRAIN < address + size; grain++) {
    if (isWatched(grain)) return host::touched(start, size);
  }
}
}  // namespace

// Named by the instruction's code.
#define STORE(code, Given, Stored)                                                       \
  FOR_HOST(store.code) void store##code(uintptr_t base, Given value, uintptr_t offset) { \
    store<Stored>(base + offset, value);                                                 \
  }

STORE(54, uint32_t, uint32_t)
STORE(55, uint64_t, uint64_t)
STORE(56, float, float)
STORE(57, double, double)
STORE(58, uint32_t, uint8_t)
STORE(59, uint32_t, uint16_t)
STORE(60, uint64_t, uint8_t)
STORE(61, uint64_t, uint16_t)
STORE(62, uint64_t, uint32_t)

FOR_HOST(store.copy) void storeCopy(char* to, const char* from, size_t size) {
  __builtin_memmove(to, from, size);
  report(to, size);
}

FOR_HOST(store.fill) void storeFill(char* to, int byte, size_t size) {
  __builtin_memset(to, byte, size);
  report(to, size);
}
