"""Builds the tracer's package from sources that the engine holds as text."""

import builtins
import json
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import Loader
from types import ModuleType

PACKAGE = "impera"


class Importer(Loader):
    def __init__(self, sources: dict[str, str]) -> None:
        self.sources = sources

    def find_spec(self, path: str, *_places: object) -> ModuleSpec | None:
        if path in self.sources:
            return ModuleSpec(path, self, is_package=path == PACKAGE)
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # With built-ins of its own, the tracer is safe from a program that replaces some.
        vars(module)["__builtins__"] = dict(vars(builtins))
        path = module.__name__
        exec(compile(self.sources[path], f"<{path}>", "exec"), vars(module))  # noqa: S102


def load(modules: str) -> object:
    """Takes the JSON of each module's source by its name, and leaves none to be imported."""
    sources = {f"{PACKAGE}.{name}": source for name, source in json.loads(modules).items()}
    importer = Importer(sources | {PACKAGE: ""})
    sys.meta_path.insert(0, importer)
    runner = import_module(f"{PACKAGE}.runner")
    sys.meta_path.remove(importer)
    for path in importer.sources:
        sys.modules.pop(path, None)
    runner.install()
    return runner.start
