"""Makes `lru_cache` and `cache` tell of their hits."""

import functools
from importlib.util import Loader, module_from_spec
from inspect import signature
from types import CodeType, FunctionType
from typing import Protocol, cast

from .bytecode import codes_in
from .reflection import MODULES, Callee
from .tracing import Tracer


class Wrapper(Protocol):
    """What `lru_cache` calls to give a function its cache."""

    @property
    def __code__(self) -> CodeType: ...
    def __call__(self, original: Callee, *options: object) -> Callee: ...


def python_wrapper() -> Wrapper:
    """The C one takes the host's stack at every level, and a browser has little of it."""
    plain = module_from_spec(functools.__spec__)
    native = MODULES["_functools"]
    MODULES["_functools"] = None
    cast(Loader, functools.__spec__.loader).exec_module(plain)
    MODULES["_functools"] = native
    return cast(Wrapper, plain._lru_cache_wrapper)


plain_wrapper = python_wrapper()


def watch_caches(tracer: Tracer) -> None:
    def wrap(original: Callee, *options: object) -> Callee:
        code = original.__code__ if type(original) is FunctionType else None
        function = tracer.program.functions.get(id(code))
        if function is None:
            return plain_wrapper(original, *options)
        misses = 0
        parameters = signature(original, follow_wrapped=False)
        positional = function.code.co_argcount
        count = positional if positional == len(function.parameters) else None

        def compute(*args: object, **named: object) -> object:
            nonlocal misses
            misses += 1
            return original(*args, **named)

        def wrapper(*args: object, **named: object) -> object:
            before = misses
            result = cached(*args, **named)
            if misses == before and not tracer.journal.ended:
                if len(args) == count:
                    variables = dict(zip(function.parameters, args))
                else:
                    bound = parameters.bind(*args, **named)
                    bound.apply_defaults()
                    variables = bound.arguments
                tracer.remembered(function, variables, result)
            return result

        cached = plain_wrapper(compute, *options)
        vars(wrapper).update(vars(cached))
        return wrapper

    for maker in (wrap, plain_wrapper):
        tracer.relays.update(map(id, codes_in(maker.__code__)))
    functools._lru_cache_wrapper = wrap  # type: ignore[assignment, misc]
