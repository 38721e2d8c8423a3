"""Runs main.py under sys.settrace, and writes a full snapshot at every event."""

import ast
import functools
import inspect
import io
import json
import os
import sys
import types
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from snapshot import Snapshot, attributes_of, is_code, is_dunder

FILE = "main.py"
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>")


@dataclass
class Call:
    frame: types.FrameType
    line: int
    # Before Python 3.12 a comprehension has a frame, as a generator expression still has.
    inner: list[types.FrameType] = field(default_factory=list)


class Witness:
    def __init__(self, source: str) -> None:
        self.main = types.ModuleType("__main__")
        self.calls: list[Call] = []
        self.moments: list[str] = []
        # The program's output goes to a file, in whatever way it is written.
        os.dup2(os.open("output", os.O_WRONLY | os.O_CREAT), 1)
        self.printed = open("output", encoding="utf-8", newline="")  # noqa: SIM115
        self.comprehension_variables = {
            (line, name.id)
            for node in ast.walk(ast.parse(source))
            for loop in getattr(node, "generators", ())
            for name in ast.walk(loop.target)
            if isinstance(name, ast.Name)
            for line in range(node.lineno, node.end_lineno + 1)
        }

    def locals_of(self, call: Call) -> dict[str, object]:
        code = call.frame.f_code
        stars = (code.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS)).bit_count()
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + stars]
        variables = {}
        for name, value in call.frame.f_locals.items():
            is_hidden = is_dunder(name) or is_code(value)
            is_passing = (call.line, name) in self.comprehension_variables
            is_shown = name in parameters or not (is_hidden or is_passing)
            variables[name if is_shown else f"?{name}"] = value
        for frame in call.inner:
            variables.update({f"?{name}": value for name, value in frame.f_locals.items()})
        return variables

    def globals(self) -> dict[str, object]:
        variables: dict[str, object] = {}
        for name, value in vars(self.main).items():
            if not is_dunder(name):
                variables[f"?{name}" if is_code(value) else name] = value
                variables.update(attributes_of(name, value))
        return variables

    def moment(self, kind: str, *extra_frames: dict[str, object]) -> None:
        # Output belongs to the line that writes it, whenever a buffer would let it out.
        for value in (sys.stdout, *vars(self.main).values()):
            if type(value) is io.TextIOWrapper and not value.closed:
                value.flush()
        snapshot = Snapshot()
        frames = [*map(self.locals_of, self.calls[1:]), *extra_frames]
        moment = {
            "kind": kind,
            "lines": [self.calls[-1].line] * 2,
            "output": self.printed.read(),
            "stack": [snapshot.variables(frame) for frame in frames],
            "globals": snapshot.variables(self.globals()),
            "objects": snapshot.objects(),
        }
        self.moments.append(json.dumps(moment))

    def on_call(self, frame: types.FrameType, _event: str, _arg: object) -> object:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        if code.co_name in (*COMPREHENSIONS, "<genexpr>"):
            self.calls[-1].inner.append(frame)
            return self.on_inner_event
        if self.calls:
            if not code.co_flags & inspect.CO_OPTIMIZED:
                return None  # The body of a class.
            self.moment("line")
        self.calls.append(Call(frame, frame.f_lineno))
        self.moment("call")
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, _arg: object) -> object:
        if event == "line":
            self.moment("line")
            self.calls[-1].line = frame.f_lineno
        elif event == "return" and len(self.calls) > 1:
            self.leave()
        return self.on_event

    def on_inner_event(self, frame: types.FrameType, event: str, arg: object) -> object:
        if event == "return":
            self.calls[-1].inner.pop()
            # Python 3.14 runs the loop of `any(… for …)` in the line itself, a step for each item.
            self.moment("line")
        elif frame.f_code.co_name in COMPREHENSIONS and frame.f_back is self.calls[-1].frame:
            self.on_event(frame, event, arg)
        return self.on_inner_event

    def leave(self) -> None:
        self.moment("line")
        self.moment("return")
        self.calls.pop()

    def watch_caches(self) -> None:
        """A hit in `lru_cache` runs no code, so no trace event tells of it."""
        make_cache = functools._lru_cache_wrapper

        def make_watched(function: types.FunctionType, *settings: object) -> object:
            cached = make_cache(function, *settings)
            if getattr(function, "__module__", None) != "__main__":
                return cached

            def call(*args: object, **keywords: object) -> object:
                before = len(self.moments)
                result = cached(*args, **keywords)
                if len(self.moments) == before:
                    bound = inspect.signature(function).bind(*args, **keywords)
                    bound.apply_defaults()
                    self.moment("line")
                    self.moment("call", dict(bound.arguments))
                    self.moment("return", dict(bound.arguments))
                return result

            vars(call).update(cache_info=cached.cache_info, cache_clear=cached.cache_clear)
            return call

        functools._lru_cache_wrapper = make_watched


def main() -> None:
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    witness = Witness(source)
    witness.watch_caches()
    code = compile(source, FILE, "exec")
    sys.modules["__main__"] = witness.main
    sys.settrace(cast(Callable[..., None], witness.on_call))
    try:
        exec(code, vars(witness.main))  # noqa: S102
    finally:
        sys.settrace(None)
        witness.leave()
        with open("moments.jsonl", "w", encoding="utf-8") as file:
            file.writelines(f"{text}\n" for text in witness.moments)


main()
