"""Makes the interpreter look like a plain one that has just started, for every run."""

import atexit
import builtins
import functools
import gc
import io
import os
import random
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import module_from_spec
from io import BytesIO, TextIOWrapper
from types import ModuleType

from .limits import MAX_DEPTH
from .program import FILE_NAME

BRIDGES = ("js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core")
FOLDER = "/tmp/program"
# Leaves room for wrappers and generator expressions between the user's frames.
REAL_RECURSION_LIMIT = 10 * MAX_DEPTH


def remove_bridges() -> None:
    """A module listed as None cannot be imported."""
    for name in [*sys.modules, *BRIDGES]:
        if name.partition(".")[0] in BRIDGES:
            sys.modules[name] = None


def use_python_cache() -> None:
    """The C `lru_cache` takes the host's stack at every level, and a browser has little of it."""
    plain = module_from_spec(functools.__spec__)
    native = sys.modules["_functools"]
    sys.modules["_functools"] = None
    functools.__spec__.loader.exec_module(plain)
    sys.modules["_functools"] = native
    functools._lru_cache_wrapper = plain._lru_cache_wrapper


def open_streams(printed: BytesIO) -> None:
    """Opens the descriptors again too, as an earlier program may have closed them."""
    for descriptor, device in enumerate(("/dev/stdin", "/dev/stdout", "/dev/stderr")):
        with suppress(OSError):
            os.close(descriptor)
        os.open(device, os.O_WRONLY if descriptor else os.O_RDONLY)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = TextIOWrapper(printed, "utf-8", write_through=True)
    sys.stderr = sys.__stderr__ = open(
        2, "w", encoding="utf-8", errors="backslashreplace", closefd=False
    )


def divert_descriptor(printed: BytesIO) -> None:
    """Catches the ways to print that go past `sys.stdout`, which are common in contest code."""
    plain_open, plain_write = io.open, os.write

    def divert_open(file: object, mode: str = "r", *args: object, **options: object) -> object:
        if file not in (1, "/dev/stdout"):
            return plain_open(file, mode, *args, **options)
        return printed if "b" in mode else TextIOWrapper(printed, "utf-8", write_through=True)

    def divert_write(descriptor: int, data: bytes) -> int:
        return printed.write(data) if descriptor == 1 else plain_write(descriptor, data)

    builtins.open = io.open = divert_open
    os.write = divert_write


def shut_down() -> None:
    """Does what Python does on exit, which may print."""
    atexit._run_exitfuncs()
    with suppress(AttributeError, ValueError):  # The program removed or closed its output.
        sys.stdout.flush()


@contextmanager
def fresh_main(printed: BytesIO) -> Iterator[dict[str, object]]:
    """Gives the globals of a new `__main__`, and afterwards undoes what the program changed."""
    modules = [module for module in sys.modules.values() if module]
    tables = [sys.modules, os.environ, *map(vars, modules)]
    saved = [(table, dict(table)) for table in tables]
    digits = sys.get_int_max_str_digits()

    os.makedirs(FOLDER, exist_ok=True)
    os.chdir(FOLDER)
    random.seed()
    open_streams(printed)
    divert_descriptor(printed)
    sys.argv = [FILE_NAME]
    sys.path = list(sys.path)
    sys.setrecursionlimit(REAL_RECURSION_LIMIT)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE_NAME
    vars(main)["__builtins__"] = sys.modules["builtins"]
    try:
        yield vars(main)
    finally:
        # Finalisers run now, so that they cannot print into the next run.
        vars(main).clear()
        for table, entries in saved:
            for name in table.keys() - entries.keys():
                del table[name]
            table.update(entries)
        atexit._clear()
        gc.enable()
        gc.collect()
        sys.set_int_max_str_digits(digits)
        os.chdir("/")
        shutil.rmtree(FOLDER, ignore_errors=True)
