// The linker sends the allocator's callers here, so that the tracer knows each block.
#include <malloc.h>

#include <algorithm>
#include <cstring>

#include "host.h"

extern "C" {
void* __real_malloc(size_t size);
void __real_free(void* block);

void* __wrap_malloc(size_t size) {
  // With a gap, a pointer just outside one block is never taken for one into the next.
  constexpr size_t GAP = 16;
  void* block = size < ALL_MEMORY_BYTES ? __real_malloc(size + GAP) : nullptr;
  host::allocated(block, size, malloc_usable_size(block));
  return block;
}

void __wrap_free(void* block) {
  if (block && host::freed(block)) __real_free(block);
}

void* __wrap_calloc(size_t count, size_t size) {
  size_t all;
  if (__builtin_mul_overflow(count, size, &all)) return nullptr;
  return memset(__wrap_malloc(all), 0, all);
}

void* __wrap_realloc(void* old, size_t size) {
  void* block = __wrap_malloc(size);
  if (old) memcpy(block, old, std::min(size, malloc_usable_size(old)));
  __wrap_free(old);
  return block;
}
}
