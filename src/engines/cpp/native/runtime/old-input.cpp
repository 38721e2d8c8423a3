// Ways to read input that courses still teach, and the C library here lacks.
#include <cstdarg>
#include <cstdio>
#include <cstring>

extern "C" {
// As scanf, but the address for each %s, %c and %[ is followed by a size.
__attribute__((weak)) int scanf_s(const char* format, ...) {
  void* to[12] = {};
  va_list values;
  va_start(values, format);
  const char* at = format;
  for (void** next = to; next < to + 12 && (at = strchr(at, '%')); at++) {
    const bool isStored = *++at != '%' && *at != '*';
    at += strspn(at, "*0123456789hlLjzt");
    if (isStored) *next++ = va_arg(values, void*);
    if (!*at) break;
    if (isStored && strchr("sc[", *at)) va_arg(values, unsigned);
  }
  va_end(values);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10],
               to[11]);
}

__attribute__((weak)) char* gets(char* line) {
  int length = 0, read;
  while ((read = getchar()) != EOF && read != '\n') line[length++] = read;
  if (read == EOF && length == 0) return nullptr;
  line[length] = '\0';
  return line;
}
}
