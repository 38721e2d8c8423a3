// Only what a console program uses to pause, or to choose its code page.
#pragma once
#include <stdlib.h>

#define CP_UTF8 65001
#define Sleep(milliseconds) ((void)(milliseconds))
#define SetConsoleOutputCP(page) ((void)(page))
#define SetConsoleCP(page) ((void)(page))
