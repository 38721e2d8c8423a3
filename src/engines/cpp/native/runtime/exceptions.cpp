// The Itanium C++ ABI's exceptions, on WebAssembly's. The libc++abi that we are given has none.
#include <cstdarg>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <cxxabi.h>
#include <stdexcept>
#include <typeinfo>

#include "host.h"

// libc++abi's type descriptions have this layout, which its headers keep private.
struct Description {
  virtual ~Description();
  virtual void unused1() const;
  virtual void unused2() const;
  virtual bool catches(const void* thrown, void*& object) const;
};

namespace {
// It lies before the thrown value. Neither is ever freed.
struct alignas(16) Header {
  const std::type_info* type;
  // The part of the value that the handler asked for.
  void* part;
  Header* outer;
};

Header* handled;
Header* latest;

bool catches(const std::type_info* handler, Header* exception) {
  void* part = exception + 1;
  if (handler && !reinterpret_cast<const Description*>(handler)->catches(exception->type, part)) {
    return false;
  }
  exception->part = part;
  return true;
}

[[noreturn]] void raise(Header* exception) {
  const bool isStandard = catches(&typeid(std::exception), exception);
  const char* what = isStandard ? static_cast<std::exception*>(exception->part)->what() : nullptr;
  char* type = abi::__cxa_demangle(exception->type->name(), nullptr, nullptr, nullptr);
  host::thrown(type, exception + 1, what);
  free(type);
  __builtin_wasm_throw(0, latest = exception);
}

// Reads the LEB128 numbers of a function's table of handlers.
struct Table {
  const uint8_t* at;

  uintptr_t natural() {
    uintptr_t value = 0;
    for (int shift = 0;; shift += 7) {
      value |= uintptr_t{*at & 0x7fu} << shift;
      if (*at++ < 0x80) return value;
    }
  }

  intptr_t integer() {
    const uint8_t* start = at;
    const uintptr_t value = natural();
    return at[-1] & 0x40 ? value | ~uintptr_t{0} << 7 * (at - start) : value;
  }
};
}  // namespace

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:\n");

extern "C" {
struct {
  uintptr_t landingPad;
  const uint8_t* table;
  intptr_t selector;
} __wasm_lpad_context;

// Tells a landing pad which of its handlers, if any, takes the exception.
int _Unwind_CallPersonality(Header* exception) {
  constexpr uint8_t OMITTED = 0xff;
  auto& context = __wasm_lpad_context;
  Table table{context.table + 1};
  const uintptr_t toTypes = *table.at++ == OMITTED ? 0 : table.natural();
  const auto types = reinterpret_cast<const std::type_info* const*>(table.at++ + toTypes);
  const uintptr_t toActions = table.natural();
  const uint8_t* actions = table.at + toActions;
  uintptr_t action = 0;
  for (uintptr_t entry = 0; entry < 2 * (context.landingPad + 1); entry++) action = table.natural();

  context.selector = 0;
  for (table.at = actions + action - 1; action != 0;) {
    const intptr_t handler = table.integer();
    if (handler > 0 && catches(types[-handler], exception)) {
      context.selector = handler;
      break;
    }
    action = Table{table}.integer();
    table.at += static_cast<intptr_t>(action);
  }
  return 0;
}

// For an exception that has left one of the host's stacks, and goes on in the one before.
FOR_HOST(passOn) void passOn() { __builtin_wasm_throw(0, latest); }
}

namespace __cxxabiv1 {
extern "C" {
void* __cxa_allocate_exception(size_t size) noexcept {
  return static_cast<Header*>(calloc(1, sizeof(Header) + size)) + 1;
}

void __cxa_free_exception(void*) noexcept {}

void __cxa_throw(void* value, std::type_info* type, void* (*)(void*)) {
  Header* exception = static_cast<Header*>(value) - 1;
  exception->type = type;
  raise(exception);
}

void __cxa_rethrow() {
  if (!handled) host::aborted(nullptr);
  raise(handled);
}

void* __cxa_get_exception_ptr(void* exception) noexcept {
  return static_cast<Header*>(exception)->part;
}

void* __cxa_begin_catch(void* thrown) noexcept {
  const auto exception = static_cast<Header*>(thrown);
  if (exception != handled) exception->outer = handled;
  handled = exception;
  host::caught();
  return exception->part;
}

void __cxa_end_catch() {
  if (handled) handled = handled->outer;
}
}
}  // namespace __cxxabiv1

// The compiled part of libc++ has no exceptions, and calls this where it would have thrown one.
void throwInstead(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void throwInstead(const char* format, ...) {
  va_list values;
  va_start(values, format);
  const char* message = strstr(format, "%s") ? va_arg(values, const char*) : format;
  va_end(values);
  const auto names = [=](const char* type) { return strstr(format, type) == format; };
  if (names("invalid_argument")) throw std::invalid_argument(message);
  if (names("out_of_range")) throw std::out_of_range(message);
  if (names("length_error")) throw std::length_error(message);
  if (names("runtime_error")) throw std::runtime_error(message);
  host::aborted(nullptr);
}
