"""Gives probes to the modules beside the program. They make no steps, but their writes are seen."""

import ast
import sys
import warnings
from collections.abc import Callable
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType

from .bytecode import codes_in
from .instrument import Instrumenter
from .placing import link


def probe_siblings(
    folder: str, probe_named: Callable[[str], object], probed: dict[int, CodeType]
) -> None:
    class Loader(SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType:
            tree = ast.parse(self.get_data(self.path), self.path)
            tree = Instrumenter(tree, shared=set(), reads_write=True).visit(tree)
            # Until it is linked, a probe looks like a call of a string.
            with warnings.catch_warnings(action="ignore"):
                code = link(compile(tree, self.path, "exec", dont_inherit=True), probe_named)
            probed.update((id(each), each) for each in codes_in(code))
            return code

    def find(path: str) -> FileFinder:
        if not f"{path}/".startswith(f"{folder.rstrip('/')}/"):
            raise ImportError(path)
        return FileFinder(path, (Loader, [".py"]))

    sys.path_hooks = [find, *sys.path_hooks]
    sys.path_importer_cache.pop(folder, None)
