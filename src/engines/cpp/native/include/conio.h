// There is no console: a wait for a key is over at once, as if Enter had been pressed.
#pragma once
#include <stdio.h>

static inline int getch(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
static inline int getche(void) { return '\r'; }
static inline void clrscr(void) {}
