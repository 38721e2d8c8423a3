"""Makes `lru_cache` and `cache` tell of their hits."""

import functools
import sys
from collections.abc import Callable
from importlib.util import module_from_spec
from inspect import signature
from types import FunctionType

from .bytecode import codes_in
from .tracing import Tracer

type Callee = Callable[..., object]


def python_wrapper() -> Callable[..., Callee]:
    """The C one takes the host's stack at every level, and a browser has little of it."""
    plain = module_from_spec(functools.__spec__)
    native = sys.modules["_functools"]
    sys.modules["_functools"] = None
    functools.__spec__.loader.exec_module(plain)
    sys.modules["_functools"] = native
    return plain._lru_cache_wrapper


plain_wrapper = python_wrapper()


def watch_caches(tracer: Tracer) -> None:
    def wrap(original: Callee, *options: object) -> Callee:
        code = original.__code__ if type(original) is FunctionType else None
        function = tracer.program.functions.get(id(code))
        if function is None:
            return plain_wrapper(original, *options)
        misses = 0
        parameters = signature(original, follow_wrapped=False)
        count = code.co_argcount if code.co_argcount == len(function.parameters) else None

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
    functools._lru_cache_wrapper = wrap
