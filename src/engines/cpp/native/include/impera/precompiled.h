// Every C++ program starts with this, compiled beforehand, whatever it includes.

// The library's would win over a program's own gcd(long long, long long) at gcd(12, 18).
#define gcd __library_gcd
#define lcm __library_lcm
#define __gcd __library_unsigned_gcd
#include <algorithm>
#include <array>
#include <bitset>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#undef gcd
#undef lcm
#undef __gcd
#define IMPERA_PRECOMPILED

#include "windows-habits.h"

// What programs rely on in GNU's library.
namespace std {
template <class Number>
constexpr Number __gcd(Number one, Number other) {
  return other == 0 ? one : __gcd<Number>(other, one % other);
}

template <class Number>
constexpr Number __lg(Number number) {
  return 63 - __builtin_clzll(number);
}

// C++20 dropped this, which reads a word into `text + 1`.
template <same_as<char*> Pointer>
istream& operator>>(istream& stream, const Pointer& text) {
  string word;
  if (stream >> word) strcpy(text, word.c_str());
  return stream;
}
}  // namespace std
