"""Reads from compiled code which variables each line can assign."""

import dis
from collections import defaultdict
from collections.abc import Iterator
from inspect import CO_GENERATOR, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType

from .reflection import is_special

LOCAL_STORES = ("STORE_FAST", "DELETE_FAST", "STORE_DEREF", "DELETE_DEREF")
GLOBAL_STORES = ("STORE_GLOBAL", "DELETE_GLOBAL")
NAME_STORES = ("STORE_NAME", "DELETE_NAME")


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def stores_in(code: CodeType, operations: tuple[str, ...]) -> dict[int, tuple[str, ...]]:
    """The names by line. An instruction that has no line may follow any."""
    names: defaultdict[int | None, dict[str, None]] = defaultdict(dict)
    for each in dis.get_instructions(code):
        if each.opname.startswith(operations):
            stored = each.argval if isinstance(each.argval, tuple) else (each.argval,)
            for name in stored[:1] if each.opname == "STORE_FAST_LOAD_FAST" else stored:
                if not is_special(name):
                    names[each.line_number][name] = None
    anywhere = names.pop(None, {})
    lines = {line for _, _, line in code.co_lines() if line} if anywhere else list(names)
    return {line: tuple(names[line] | anywhere) for line in lines if line is not None}


def shared_names(code: CodeType) -> set[str]:
    """The variables that can change while a frame that has them is waiting."""
    shared: set[str] = set()
    for each in codes_in(code):
        exposed = each.co_freevars + (each.co_cellvars if each.co_flags & CO_GENERATOR else ())
        if exposed:
            stores = stores_in(each, ("STORE_DEREF", "DELETE_DEREF"))
            shared.update(name for names in stores.values() for name in names if name in exposed)
    return shared


def parameters_of(code: CodeType) -> tuple[str, ...]:
    """In the order written. Code lists `*args` after the keyword-only ones."""
    names = iter(code.co_varnames)
    positional = [next(names) for _ in range(code.co_argcount)]
    keywords = [next(names) for _ in range(code.co_kwonlyargcount)]
    if code.co_flags & CO_VARARGS:
        positional.append(next(names))
    if code.co_flags & CO_VARKEYWORDS:
        keywords.append(next(names))
    return tuple(positional + keywords)


def passing_of(code: CodeType) -> dict[str, str]:
    """See `Passing` in trace/model.ts."""
    keywords = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
    others = parameters_of(code)[code.co_argcount :]
    return {name: "named" if name in keywords else "spread" for name in others}


def calls_ending_at(code: CodeType, ends: set[tuple[int | None, int | None]]) -> set[int]:
    """The offsets of the calls whose text ends at one of these lines and columns."""
    return {
        each.offset
        for each in dis.get_instructions(code)
        if each.opname in ("CALL", "CALL_KW", "CALL_FUNCTION_EX")
        and each.positions
        and (each.positions.end_lineno, each.positions.end_col_offset) in ends
    }
