"""Makes the interpreter look like a plain one that has just started, for every run."""

import atexit
import builtins
import gc
import io
import os
import random
import shutil
import sys
from collections.abc import Buffer, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from types import ModuleType
from typing import cast

from .journal import Journal, Printed
from .program import FILE_NAME
from .reflection import MODULES, Callee

BRIDGES = ("js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core")
SCRATCH_FOLDER = "/tmp/program"


def remove_bridges() -> None:
    for name in [*sys.modules, *BRIDGES]:
        if name.partition(".")[0] in BRIDGES:
            MODULES[name] = None


def open_streams(journal: Journal) -> None:
    """Opens the descriptors again too, as an earlier program may have closed them."""
    for descriptor, device in enumerate(("/dev/stdin", "/dev/stdout", "/dev/stderr")):
        with suppress(OSError):
            os.close(descriptor)
        os.open(device, os.O_WRONLY if descriptor else os.O_RDONLY)
    sys.stdin = stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = stdout = TextIOWrapper(journal.printed, "utf-8", write_through=True)
    sys.stderr = stderr = TextIOWrapper(
        journal.complaints, "utf-8", "backslashreplace", write_through=True
    )
    sys.__stdin__, sys.__stdout__, sys.__stderr__ = stdin, stdout, stderr  # type: ignore[misc]


def divert_descriptors(journal: Journal) -> None:
    """Catches the ways to print that go past `sys.stdout`, which are common in contest code."""
    plain_open, plain_write = cast(Callee, io.open), os.write
    streams: dict[int | str, Printed] = {1: journal.printed, 2: journal.complaints}
    streams |= {"/dev/stdout": journal.printed, "/dev/stderr": journal.complaints}

    def divert_open(file: object, mode: str = "r", *args: object, **options: object) -> object:
        stream = streams.get(file) if type(file) is int or type(file) is str else None
        if stream is None:
            return plain_open(file, mode, *args, **options)
        return stream if "b" in mode else TextIOWrapper(stream, "utf-8", write_through=True)

    def divert_write(descriptor: int, data: Buffer) -> int:
        stream = streams.get(descriptor)
        return plain_write(descriptor, data) if stream is None else stream.write(data)

    builtins.open = io.open = divert_open  # type: ignore[assignment]
    os.write = divert_write


def shut_down() -> None:
    """Does what Python does on exit, which may print."""
    atexit._run_exitfuncs()
    with suppress(AttributeError, ValueError):  # The program removed or closed its output.
        sys.stdout.flush()


@contextmanager
def fresh_main(journal: Journal, folder: str | None) -> Iterator[dict[str, object]]:
    """Gives the globals of a new `__main__`, and afterwards undoes what the program changed."""
    modules = [module for module in sys.modules.values() if module]
    tables = cast(list[MutableMapping[str, object]], [sys.modules, os.environ, *map(vars, modules)])
    saved = [(table, dict(table)) for table in tables]
    digits = sys.get_int_max_str_digits()

    os.makedirs(SCRATCH_FOLDER, exist_ok=True)
    os.chdir(folder or SCRATCH_FOLDER)
    random.seed()
    open_streams(journal)
    divert_descriptors(journal)
    sys.argv = [FILE_NAME]
    # Programs use it as infinity, and Pyodide's own is that of 32 bits.
    sys.maxsize = 2**63 - 1
    sys.path = [folder, *sys.path] if folder else list(sys.path)
    sys.path_importer_cache = {
        path: finder for path, finder in sys.path_importer_cache.items() if path in sys.path
    }
    sys.dont_write_bytecode = True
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
        shutil.rmtree(SCRATCH_FOLDER, ignore_errors=True)
