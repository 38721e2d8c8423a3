// What Visual Studio's own stdio.h and string.h add, and what older compilers still allow.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char* format, ...);
char* gets(char* line);
#ifdef __cplusplus
}
#endif

#define printf_s printf
#define __int64 long long
