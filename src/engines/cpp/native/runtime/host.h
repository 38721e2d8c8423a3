// What the runtime tells the tracer. run/probes.ts has the other side.
#pragma once
#include <cstddef>

#define FROM_HOST(name) __attribute__((import_module("impera"), import_name(#name)))
#define FOR_HOST(name) __attribute__((export_name("impera." #name)))

namespace host {
FROM_HOST(touched) void touched(const void* start, size_t size);
FROM_HOST(allocated) void allocated(const void* start, size_t size, size_t room);
// Tells whether the memory may be used again.
FROM_HOST(freed) bool freed(const void* start);
FROM_HOST(thrown) void thrown(const char* type, const void* value, const char* what);
FROM_HOST(caught) void caught();
[[noreturn]] FROM_HOST(aborted) void aborted(const char* assertion);
[[noreturn]] FROM_HOST(refuted) void refuted(const char* message);
}  // namespace host
