// Visual Studio makes this for each project, with these in it.
#pragma once
#include <stdio.h>
#include <tchar.h>
