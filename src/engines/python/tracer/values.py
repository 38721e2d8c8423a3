"""Shows values as Python writes them, at a bounded cost and without running the user's code."""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from types import BuiltinFunctionType, FunctionType, GetSetDescriptorType, MemberDescriptorType
from types import ModuleType, NoneType
from typing import cast

from .limits import MAX_VALUE_LENGTH

type Value = int | float | str

MAX_SAFE_INTEGER = 2**53 - 1
# Python refuses to write more than 4,300 decimal digits, because the cost is quadratic.
MAX_DECIMAL_BITS = 14_000
# Deeper nesting is unreadable on one line, and a linked structure would cost a walk at every step.
MAX_NESTING = 4
# An item and its separator take three characters at least.
MAX_ITEMS = MAX_VALUE_LENGTH // 3 + 1

SCALARS = frozenset({bool, float, complex, NoneType, range, type(...)})
# Library types whose own text is short and calls nothing of the user's.
LIBRARY_SCALARS = frozenset({"decimal", "fractions", "datetime"})

name_of: Callable[[type], str] = type.__dict__["__name__"].__get__
module_of: Callable[[type], str] = type.__dict__["__module__"].__get__
bases_of: Callable[[type], tuple[type, ...]] = type.__dict__["__mro__"].__get__
members_of: Callable[[type], dict[str, object]] = type.__dict__["__dict__"].__get__


def show(value: object) -> Value:
    """A number that JSON keeps exactly, or else text."""
    if type(value) is int and -MAX_SAFE_INTEGER <= value <= MAX_SAFE_INTEGER:
        return value
    # Infinity and NaN leave NaN, and a whole float would lose its ".0".
    if type(value) is float and value % 1 > 0:
        return value
    return shorten(write(value, MAX_VALUE_LENGTH, ()))


def show_error(error: BaseException) -> str:
    """`Type: message`, as on the last line of a traceback."""
    kind = type(error)
    args: tuple[object, ...] = BaseException.__dict__["args"].__get__(error)
    if all(type(arg) is str for arg in args) or issubclass(kind, OSError):
        builtin = next(base for base in bases_of(kind) if module_of(base) == "builtins")
        message = builtin.__str__(error)
    else:
        message = str(show(args[0] if len(args) == 1 else args))
    return f"{name_of(kind)}: {message}" if message else name_of(kind)


def shorten(text: str) -> str:
    return text if len(text) <= MAX_VALUE_LENGTH else text[: MAX_VALUE_LENGTH - 1] + "…"


def write(value: object, room: int, parents: tuple[int, ...]) -> str:
    """The text of a value. Only its first `room` characters are sure to be right."""
    kind = type(value)
    if type(value) is str or type(value) is bytes or type(value) is bytearray:
        return repr(value[:MAX_VALUE_LENGTH])
    if type(value) is int:
        return write_integer(value)
    # A metaclass could run code when its class is hashed or compared.
    if type(kind) is type and kind in SCALARS:
        return repr(value)
    if id(value) in parents or len(parents) == MAX_NESTING:
        return "[...]" if kind is list else "{...}" if kind is dict else "..."
    parents += (id(value),)
    if kind is list:
        return f"[{write_items(cast(list[object], value), room, parents)}]"
    if kind is dict:
        return f"{{{write_entries(cast(dict[object, object], value).items(), room, parents)}}}"
    if type(value) is tuple:
        return f"({write_items(value, room, parents)}{',' if len(value) == 1 else ''})"
    if type(value) is set:
        return f"{{{write_items(value, room, parents)}}}" if value else "set()"
    return write_object(value, room, parents)


def write_integer(value: int) -> str:
    excess = value.bit_length() - MAX_DECIMAL_BITS
    if excess <= 0:
        return repr(value)
    return ("-" if value < 0 else "") + hex(abs(value) >> excess // 4 * 4)


def join(parts: Iterator[str], room: int) -> str:
    text = next(parts, "")
    while len(text) <= room and (part := next(parts, None)) is not None:
        text += ", " + part
    return text


def write_each(items: Iterable[object], room: int, parents: tuple[int, ...]) -> Iterator[str]:
    """Leaves the usual case, small integers, to C: containers are written again at every step."""
    head = list(islice(items, MAX_ITEMS))
    for item in head:
        if type(item) is not int or not -MAX_SAFE_INTEGER < item < MAX_SAFE_INTEGER:
            return (write(item, room, parents) for item in head)
    return map(repr, head)


def write_items(items: Iterable[object], room: int, parents: tuple[int, ...]) -> str:
    parts = write_each(items, room - 1, parents)
    return ", ".join(parts) if type(parts) is map else join(parts, room)


def write_entries(
    entries: Iterable[tuple[object, object]], room: int, parents: tuple[int, ...]
) -> str:
    columns = zip(*islice(entries, MAX_ITEMS // 2 + 1))
    return join(map(": ".join, zip(*[write_each(each, room, parents) for each in columns])), room)


def write_object(value: object, room: int, parents: tuple[int, ...]) -> str:
    kind = type(value)
    name = name_of(kind)
    if type(value) is FunctionType or type(value) is BuiltinFunctionType:
        return f"<function {value.__name__}>"
    if issubclass(kind, type):
        return f"<class '{name_of(cast(type, value))}'>"
    if issubclass(kind, BaseException):
        return show_error(cast(BaseException, value))
    if module_of(kind) in LIBRARY_SCALARS:
        try:
            return repr(value)
        except (AttributeError, ValueError):  # Half built, or with too many digits.
            return f"<{name}>"
    # A subclass is read through its base, whose methods the user cannot have replaced.
    if issubclass(kind, dict):
        base = OrderedDict if kind is OrderedDict else dict
        return f"{name}({{{write_entries(base.items(value), room, parents)}}})"
    for base in (list, tuple, deque, set, frozenset):
        if issubclass(kind, base):
            items = write_items(base.__iter__(value), room, parents)
            shape = "{}" if base is tuple else "{{{}}}" if base in (set, frozenset) else "[{}]"
            return f"{name}({shape.format(items)})"
    if module_of(kind) != "__main__":
        return f"<{name}>"
    fields = dict(islice(fields_of(value), MAX_ITEMS))
    if type(member := fields.get("_name_")) is str:
        return f"{name}.{member}"
    parts = (f"{key}={write(item, room, parents)}" for key, item in fields.items())
    return f"{name}({join(parts, room)})"


def fields_of(value: object) -> Iterator[tuple[str, object]]:
    """An instance's attributes, read from where they are stored, past any property."""
    for base in bases_of(type(value)):
        for name, member in members_of(base).items():
            if type(member) is GetSetDescriptorType and name == "__dict__":
                stored = dict.items(member.__get__(value))
                yield from (field for field in stored if type(field[0]) is str)
            elif type(member) is MemberDescriptorType:
                try:
                    yield name, member.__get__(value)
                except AttributeError:  # A slot that is not filled yet.
                    continue


def is_definition(value: object) -> bool:
    """Whether it is a function, a class, a module or a type hint: part of the code, not data."""
    kind = type(value)
    return issubclass(kind, (FunctionType, BuiltinFunctionType, type, ModuleType)) or (
        module_of(kind) in ("typing", "__future__", "types") and name_of(kind) != "SimpleNamespace"
    )
