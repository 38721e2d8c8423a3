// A trace does not tell a pointer to an object from the object itself, so the compiler decides:
//
//     $put(place, value)            gives a place its value, whatever it held
//     $fill(place, item, …)         the same for a container
//     $open(place, count, isBlank)  points at the object there, or at an array's first item. If the place
//                                   is a pointer, it is first given new memory. No constructor runs.
//     $link(place, pointer)         makes a place point at an object that has been opened
import type { Dialect } from '../toolchain/commands';

const C = `
#define $auto __auto_type
#define $put(place, value) __builtin_memcpy((void*)&(place), &(__typeof__(place)){value}, sizeof(place))
#define $link(place, pointer) $put(place, pointer)
#define $aim(place) (__builtin_choose_expr(__builtin_classify_type(place) == 12, &(place), (place)) + 0)
#define $open(place, count, isBlank) ({ \\
  void** $memory = (void**)&(place); \\
  __SIZE_TYPE__ $bytes = sizeof(place); \\
  if (__builtin_types_compatible_p(__typeof__(place), __typeof__($aim(place)))) \\
    *$memory = __builtin_malloc($bytes = count * sizeof *$aim(place)); \\
  if (isBlank) __builtin_memset((void*)$aim(place), 0, $bytes); \\
  $aim(place); })`;

const CPP = `
#define $auto auto
#define $put(place, ...) new ((void*)&(place)) std::remove_cvref_t<decltype(place)>(__VA_ARGS__)
#define $fill(place, ...) new ((void*)&(place)) std::remove_cvref_t<decltype(place)>{__VA_ARGS__}
template <class $T, class $U> void $link($T*& $place, $U* $pointer) { $place = $pointer; }
template <class $T> auto $open($T& $place, std::size_t $count, bool $isBlank) {
  if constexpr (std::is_pointer_v<$T>) {
    std::size_t $bytes = $count * sizeof *$place;
    $put($place, ($T)std::malloc($bytes));
    if ($isBlank) std::memset((void*)$place, 0, $bytes);
    return $place;
  } else {
    if ($isBlank) std::memset((void*)&$place, 0, sizeof $place);
    if constexpr (std::is_array_v<$T>) return &$place[0];
    else return &$place;
  }
}`;

export const HELPERS: Record<Dialect, string> = { c: C, cpp: CPP };
