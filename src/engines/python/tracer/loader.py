"""Builds the tracer's package from sources that the engine holds as text."""

import builtins
import json
import sys
from types import ModuleType

PACKAGE = "impera"


def load(sources: str, limits: str) -> object:
    """Takes the JSON of the modules, each after those it imports, and that of the limits."""
    modules = {PACKAGE: ModuleType(PACKAGE), f"{PACKAGE}.limits": ModuleType("limits")}
    vars(modules[f"{PACKAGE}.limits"]).update(json.loads(limits))
    sys.modules.update(modules)
    for name, source in json.loads(sources).items():
        path = f"{PACKAGE}.{name}"
        module = modules[path] = sys.modules[path] = ModuleType(path)
        # With built-ins of its own, the tracer is safe from a program that replaces some.
        vars(module).update(__package__=PACKAGE, __builtins__=dict(vars(builtins)))
        exec(compile(source, f"<{path}>", "exec"), vars(module))
    for path in modules:
        del sys.modules[path]
    return modules[f"{PACKAGE}.runner"].start()
