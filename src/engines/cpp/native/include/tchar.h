#pragma once

#define _tmain main
typedef char _TCHAR;
