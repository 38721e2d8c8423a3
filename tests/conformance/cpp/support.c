// Linked into the program that gdb watches. Memory with no value holds g++'s own pattern for that.
#include <stdio.h>
#include <string.h>

enum { UNSET = 0xfe, MOST = 1 << 16 };

static _Alignas(16) char arena[1 << 28];
static size_t used;
struct {
  char* start;
  size_t size;
} allocations[MOST];
size_t allocation_count;

void* malloc(size_t size) {
  char* start = arena + used;
  used += (size + 32) / 16 * 16;
  allocations[allocation_count].start = start;
  allocations[allocation_count++].size = size;
  return memset(start, UNSET, size);
}

static size_t size_of(const void* block) {
  for (size_t at = allocation_count; at-- > 0;) {
    if (allocations[at].start == block) return allocations[at].size;
  }
  return 0;
}

void free(void* block) {
  if (block) memset(block, UNSET, size_of(block));
}

void* calloc(size_t count, size_t size) { return memset(malloc(count * size), 0, count * size); }

void* realloc(void* old, size_t size) {
  void* block = malloc(size);
  if (old) memcpy(block, old, size_of(old) < size ? size_of(old) : size);
  free(old);
  return block;
}

// In place of std::ios_base::sync_with_stdio, which would hold the output back.
int _ZNSt8ios_base15sync_with_stdioEb(void) { return 1; }

__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
