"""The probes that tell which items a line picks."""

from collections import deque
from collections.abc import Sized
from json.encoder import encode_basestring as quote
from typing import cast

from .heap import Heap
from .limits import A_STRING, MAX_ACCESSES, MAX_INLINE_STRING
from .scalars import MAX_SAFE_INTEGER

# These count a negative index from their end.
SEQUENCES = (list, tuple, str, deque)


class Accesses:
    def __init__(self, heap: Heap) -> None:
        self.shadows = heap.shadows
        self.picked = heap.journal.picked
        self.room = MAX_ACCESSES
        # By subscript, the container whose key is being worked out.
        self.held: dict[int, object] = {}

    def holding(self, container: object, subscript: int) -> object:
        self.held[subscript] = container
        return container

    def picking(self, key: object, subscript: int) -> object:
        # A key that recurses through the same subscript has used the container up.
        container = self.held.pop(subscript, None)
        if self.room <= 0:
            return key
        shadow = self.shadows.get(id(container))
        if shadow is None and type(container) is not str:
            return key
        if type(key) is int and 0 <= key <= MAX_SAFE_INTEGER:
            text: int | str | None = key
        else:
            text = key_text(container, key)
        if text is not None:
            self.room -= 1
            self.picked.append(f"{subscript},{shadow.number if shadow else A_STRING},{text}")
        return key


def key_text(container: object, key: object) -> str | None:
    if type(key) is slice:
        return "null"
    if type(key) is tuple:
        parts = [text for part in key if (text := scalar_text(part))]
        return f"[{','.join(parts)}]" if len(parts) == len(key) else None
    if type(key) is int and key < 0 and any(type(container) is kind for kind in SEQUENCES):
        return scalar_text(key + len(cast(Sized, container)))
    return scalar_text(key)


def scalar_text(key: object) -> str | None:
    if type(key) is int and abs(key) <= MAX_SAFE_INTEGER:
        return str(key)
    return quote(key) if type(key) is str and len(key) <= MAX_INLINE_STRING else None
