"""Words the exception that ended a program, with what helps to find its cause."""

import os

from .scalars import show_error, traceback_of

# Judge sites import these for every solution, so pasted code lacks the line.
JUDGE_IMPORTS = {
    "bisect": "bisect_left bisect_right insort",
    "collections": "Counter OrderedDict defaultdict deque",
    "functools": "cache cmp_to_key lru_cache reduce",
    "heapq": "heapify heappop heappush",
    "itertools": "accumulate pairwise",
    "math": "ceil floor inf isqrt sqrt",
}


def explained(error: BaseException) -> str:
    return show_error(error) + place_beside(error) + missing_import(error)


def place_beside(error: BaseException) -> str:
    """A file beside the program has no steps, so its line is told here."""
    place, traceback = "", traceback_of(error)
    while traceback:
        path = traceback.tb_frame.f_code.co_filename
        if os.path.isfile(path) and os.path.isabs(path):
            place = f" ({os.path.basename(path)}, line {traceback.tb_lineno})"
        traceback = traceback.tb_next
    return place


def missing_import(error: BaseException) -> str:
    name = error.name if type(error) is NameError else None
    for module, names in JUDGE_IMPORTS.items():
        if name == module:
            return f". Did you forget 'import {module}'?"
        if name in names.split():
            return f". Did you forget 'from {module} import {name}'?"
    return ""
