"""Writes the values that have no identity. See `Encoded` in trace/encoded.ts."""

from collections.abc import Callable
from json import JSONEncoder
from json.encoder import encode_basestring as quote
from sys import get_int_max_str_digits, set_int_max_str_digits
from types import NoneType
from typing import Never, cast

from .reflection import bases_of, module_of, name_of

# A value's JSON. A small integer stands for its own, as it is quicker to keep than to write.
type Encoded = int | str
type Encoder = Callable[[object], str]

MAX_SAFE_INTEGER = 2**53 - 1
# In characters, for what is only described.
MAX_DESCRIPTION = 120
MAX_MESSAGE_NESTING = 4
# Library types whose own text tells their value, and calls nothing of the program's.
LIBRARY_CONSTANTS = frozenset({"Decimal", "Fraction", "date", "datetime", "time", "timedelta"})
LIBRARY_MODULES = frozenset({"decimal", "fractions", "datetime"})

to_json = JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
traceback_of = BaseException.__dict__["__traceback__"].__get__


def described(text: str) -> str:
    short = text if len(text) <= MAX_DESCRIPTION else text[: MAX_DESCRIPTION - 1] + "…"
    return f'{{"text":{quote(short)}}}'


def whole_text(value: object) -> str:
    """Lifts Python's limit on the digits of an integer."""
    digits = get_int_max_str_digits()
    set_int_max_str_digits(0)
    try:
        return repr(value)
    finally:
        set_int_max_str_digits(digits)


def encode_constant(value: object) -> str:
    try:
        return f"[{quote(whole_text(value))}]"
    except AttributeError:  # It is half built.
        return described(f"<{name_of(type(value))}>")


def encode_float(value: float) -> str:
    if value - value != 0:
        return f'["{value!r}"]'
    return f'["{value!r}",{value!r}]' if value % 1 == 0 or abs(value) < 1e-4 else repr(value)


def encode_bytes(value: bytes) -> str:
    if len(value) > MAX_DESCRIPTION:
        return described(repr(value[:MAX_DESCRIPTION]))
    return encode_constant(value)


def encode_error(error: BaseException) -> str:
    return described(show_error(error))


def encoder_for(kind: type) -> Encoder | None:
    """None for a type whose values are objects. Strings and small integers are the heap's."""
    # Each takes the values of its own type only, and is given no others.
    return cast(Encoder | None, choose_encoder(kind))


def choose_encoder(kind: type) -> Callable[[Never], str] | None:
    if kind is bool or kind is NoneType:
        return {True: "true", False: "false", None: "null"}.__getitem__
    if kind is float:
        return encode_float
    if kind is bytes:
        return encode_bytes
    if any(kind is each for each in (int, complex, range, type(...), type(NotImplemented))):
        return encode_constant
    if module_of(kind) in LIBRARY_MODULES and name_of(kind) in LIBRARY_CONSTANTS:
        return encode_constant
    if issubclass(kind, BaseException):
        return encode_error
    for base in (int, float, str, bytes):
        if issubclass(kind, base):
            return lambda value: described(f"{name_of(kind)}({base.__repr__(value)})")
    return None


def show_error(error: BaseException) -> str:
    """`Type: message`, as on the last line of a traceback."""
    kind = type(error)
    args: tuple[object, ...] = BaseException.__dict__["args"].__get__(error)
    if all(type(arg) is str for arg in args) or issubclass(kind, (OSError, UnicodeError)):
        builtin = next(base for base in bases_of(kind) if module_of(base) == "builtins")
        message = cast(type[BaseException], builtin).__str__(error)
    else:
        message = show_argument(args[0] if len(args) == 1 else args, MAX_MESSAGE_NESTING)
    return f"{name_of(kind)}: {message}" if message else name_of(kind)


def show_argument(value: object, room: int) -> str:
    kind = type(value)
    if kind is tuple or kind is list or kind is set or kind is dict:
        if room == 0:
            return "..."
        items = list(cast(list[object], value))[:MAX_DESCRIPTION]
        parts = [show_argument(item, room - 1) for item in items]
        if type(value) is dict:
            parts = [f"{k}: {show_argument(v, room - 1)}" for k, v in zip(parts, value.values())]
        text = ", ".join(parts) + ("…" if len(items) == MAX_DESCRIPTION else "")
        if kind is tuple:
            return f"({text}{',' if len(items) == 1 else ''})"
        return f"[{text}]" if kind is list else f"{{{text}}}" if text or kind is dict else "set()"
    if issubclass(kind, BaseException):
        return show_error(cast(BaseException, value))
    plain = kind is str or module_of(kind) in ("builtins", *LIBRARY_MODULES) and encoder_for(kind)
    return whole_text(value) if plain else f"<{name_of(kind)}>"
