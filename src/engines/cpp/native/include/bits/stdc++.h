// Most of the library is in impera/precompiled.h already.
#pragma once
#include <cassert>
#include <numeric>
