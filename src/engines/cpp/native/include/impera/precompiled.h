// Every C++ program starts with this, compiled beforehand, whatever it includes.

// Nothing steps into the library, and describing its functions would take half of the compiler's
// time.
#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))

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

#pragma clang attribute pop

// Templates that most programs use are worked out here, once.
namespace __impera {
template <class Item>
void useVector(std::vector<Item>& items, Item item) {
  std::vector<Item> copy = items, sized(1), filled(1, item), part(items.begin(), items.end());
  copy = {item};
  sized = copy;
  filled = std::move(part);
  items.push_back(item);
  items.push_back(std::move(item));
  items.pop_back();
  items.resize(1);
  items.insert(items.end(), copy.begin(), copy.end());
  std::sort(items.begin(), items.end());
}

template <class Table>
void useTable(Table table) {
  table[table.count(0)] = table.find(0) != table.end();
}

inline void useCommon(std::vector<int> numbers, std::vector<std::vector<int>> rows,
                      std::vector<std::string> words, std::vector<long long> large) {
  useVector(numbers, 0);
  useVector(rows, numbers);
  useVector(words, std::string());
  useVector(large, 0LL);
  useTable(std::map<int, int>());
  useTable(std::map<int, long long>());
  useTable(std::unordered_map<int, int>());
  useTable(std::unordered_map<int, long long>());
  std::set<int>().insert(0);
  std::stack<int>().push(0);
  std::sort(numbers.data(), numbers.data());
}
}  // namespace __impera
