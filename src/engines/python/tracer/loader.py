"""Builds the tracer's package from sources that the engine holds as text."""

import builtins
import json
import sys
from types import CodeType, ModuleType

PACKAGE = "impera"
# The line table's entry for one instruction that has no place in the source.
NO_LOCATION = b"\xf8"


def without_lines(code: CodeType) -> CodeType:
    """While tracing is on, Python pays for a hook at every line of all code, even the tracer's."""
    constants = [without_lines(each) if type(each) is CodeType else each for each in code.co_consts]
    table = NO_LOCATION * (len(code.co_code) // 2)
    return code.replace(co_consts=tuple(constants), co_linetable=table)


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
        exec(without_lines(compile(source, f"<{path}>", "exec")), vars(module))
    for path in modules:
        del sys.modules[path]
    return modules[f"{PACKAGE}.runner"].start()
