"""Finds what code without probes writes to the objects that it is handed."""

from collections import ChainMap, defaultdict
from collections.abc import Callable
from functools import partial
from types import (
    BuiltinFunctionType,
    CodeType,
    FunctionType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
    WrapperDescriptorType,
)

from .heap import Heap
from .reflection import Callee
from .sequences import Sequence
from .shadows import Instance

type Unbound = MethodDescriptorType | WrapperDescriptorType


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Code in C writes to a visible object only under these names.
C_METHODS = words(
    """append appendleft extend extendleft insert pop popleft popitem remove discard add clear sort
    reverse rotate update setdefault move_to_end difference_update intersection_update resize
    symmetric_difference_update byteswap frombytes fromfile fromlist fromunicode __init__ __set__
    __delete__ __setitem__ __delitem__ __getitem__ __missing__ __setattr__ __delattr__ __iadd__
    __imul__ __ior__ __iand__ __isub__ __ixor__"""
)
C_FUNCTIONS = words(
    """setattr delattr heapify heapify_max insort insort_left insort_right setitem delitem getitem
    iadd iconcat imul ior iand isub ixor readinto pack_into format_map _count_elements"""
)
HEAP_HINTS: dict[str, Callable[[Sequence], None]] = {
    name + order: Sequence.pushed_on_heap if name == "heappush" else Sequence.sifted_down
    for name in ("heappush", "heappop", "heapreplace", "heappushpop")
    for order in ("", "_max")
}
# Code in Python is suspected of writing, unless it is one of these. Some of the modules also look
# at their caller's frame, which must then be the program's.
READING_MODULES = words(
    """copy dataclasses doctest enum fractions functools heapq impera inspect json logging pprint
    random re statistics string textwrap traceback typing warnings _py_warnings"""
)
READING_FUNCTIONS = frozenset({"namedtuple", "most_common", "elements", "total", "copy"})


class Library:
    def __init__(self, heap: Heap, probed: dict[int, CodeType]) -> None:
        self.heap = heap
        self.probed = probed
        # What library calls under the innermost traced one are writing to. Each entry brings one
        # object up to date, should the library call back into the program.
        self.busy: list[Callable[[], None]] = []
        # Told of a store to a function or class, whose data show among the globals.
        self.changed_definitions: list[int] = []

    def watch(self, callee: Callee) -> Callee:
        """The callee itself, unless it may write where there is no probe."""
        if type(callee) is BuiltinFunctionType or type(callee) is MethodWrapperType:
            name = callee.__name__
            if name == "__getitem__" and not issubclass(type(callee.__self__), defaultdict):
                return callee
            if name in C_METHODS and type(callee.__self__) is not ModuleType:
                return MethodType(self.call_method, callee)
            if name in HEAP_HINTS:
                return MethodType(self.call_on_heap, callee)
            return MethodType(self.call_writer, callee) if name in C_FUNCTIONS else callee
        function = callee.__func__ if type(callee) is MethodType else callee
        if type(function) is FunctionType:
            if id(function.__code__) in self.probed or only_reads(function):
                return callee
            return MethodType(self.call_unknown, callee)
        if type(callee) is MethodDescriptorType or type(callee) is WrapperDescriptorType:
            return MethodType(self.call_unbound, callee) if callee.__name__ in C_METHODS else callee
        if type(callee) is partial and (watched := self.watch(callee.func)) is not callee.func:
            return partial(watched, *callee.args, **callee.keywords)
        return callee

    def call_method(self, method: BuiltinFunctionType, /, *args: object, **named: object) -> object:
        receiver, name = method.__self__, method.__name__
        shadow = self.heap.shadows.get(id(receiver))
        if shadow is None or shadow.layout.definition:
            return self.run(partial(self.compare, receiver), method, args, named)
        hint = shadow.HINTS.get(name)
        if hint is None:
            # A subclass can make a method do more than its arguments tell.
            predictable = shadow.layout.plain_stores and not named
            compare = shadow.comparison(name, args) if predictable else shadow.refresh
            return self.run(compare, method, args, named)
        # Those with a hint write once, at their end, and not at all if they fail.
        result = method(*args, **named)
        hint(shadow, result, *args, **named)
        return result

    def call_on_heap(
        self, function: BuiltinFunctionType, /, *args: object, **named: object
    ) -> object:
        shadow = self.heap.shadows.get(id(args[0])) if args else None
        if type(shadow) is not Sequence:
            return function(*args, **named)
        busy = self.busy
        busy.append(shadow.refresh)
        try:
            result = function(*args, **named)
        except BaseException:
            shadow.refresh()
            raise
        finally:
            busy.pop()
        HEAP_HINTS[function.__name__](shadow)
        return result

    def call_unbound(self, method: Unbound, /, *args: object, **named: object) -> object:
        if args and issubclass(type(args[0]), method.__objclass__):
            return self.call_method(method.__get__(args[0]), *args[1:], **named)
        return method(*args, **named)

    def call_writer(self, function: Callee, /, *args: object, **named: object) -> object:
        return self.run(partial(self.compare, *args[:2], *named.values()), function, args, named)

    def call_unknown(self, callee: Callee, /, *args: object, **named: object) -> object:
        receiver = callee.__self__ if type(callee) is MethodType else None
        compare = partial(self.compare_within, receiver, *args, *named.values())
        return self.run(compare, callee, args, named)

    def run(
        self,
        compare: Callable[[], None],
        callee: Callee,
        args: tuple[object, ...],
        named: dict[str, object],
    ) -> object:
        busy = self.busy
        busy.append(compare)
        try:
            return callee(*args, **named)
        finally:
            busy.pop()
            compare()

    def compare(self, *values: object) -> None:
        for value in values:
            if shadow := self.heap.shadows.get(id(value)):
                shadow.refresh()
                if shadow.annex:
                    shadow.annex.refresh()
            if type(value) is FunctionType or issubclass(type(value), type):
                self.changed_definitions.append(id(value))

    def compare_within(self, receiver: object, *args: object) -> None:
        """A library's own object, such as a `UserList`, keeps its items in another."""
        self.compare(receiver, *args)
        layout = self.heap.layout_of(receiver)
        if type(receiver) is memoryview:
            self.compare(receiver.obj)
        elif not layout.definition and (layout.shape is None or layout.shadow is Instance):
            fields = layout.storage.fields(receiver)
            self.compare(*fields.values())
            if issubclass(type(receiver), ChainMap) and type(maps := fields.get("maps")) is list:
                self.compare(*maps[:1])


def only_reads(function: FunctionType) -> bool:
    name = function.__code__.co_name
    module = function.__globals__.get("__name__")
    package = module.partition(".")[0] if type(module) is str else ""
    return name in READING_FUNCTIONS or package in READING_MODULES and name != "shuffle"
