"""Gives objects their numbers, and holds the shadow of each one that has been reported."""

from collections import deque
from json.encoder import encode_basestring as quote
from sys import getrefcount
from weakref import KeyedRef

from .journal import Journal
from .layouts import Layout, Shape
from .limits import MAX_INLINE_STRING
from .reflection import name_of
from .scalars import MAX_SAFE_INTEGER, Encoded, described, to_json
from .shadows import Annex, Shadow, Slots
from .strings import Strings

# Memory is counted in slots. An object costs about so many besides its own.
OBJECT_WEIGHT = 50
MIN_SWEEP_WEIGHT = 1_000_000
# What `getrefcount` gives for an object that only the heap holds.
UNUSED = 2
ANNEX: Shape = {"kind": "record", "type": "dict", "pair": "=", "open": "(", "close": ")"}


class Heap:
    def __init__(self, journal: Journal, variables: dict[str, object]) -> None:
        self.journal = journal
        self.variables = variables
        # All by identity, because hashing an object or a class can run the program's code.
        self.shadows: dict[int, Shadow] = {}
        self.layouts: dict[int, Layout] = {}
        self.shapes: dict[str, int] = {}
        self.strings = Strings(journal)
        self.names: dict[str, str] = {}
        self.count = 0
        self.unsent: deque[tuple[Shadow, int]] = deque()
        # To be compared before the next step.
        self.dirty: dict[Shadow, None] = {}
        # The weight that may still be added before a sweep.
        self.room = MIN_SWEEP_WEIGHT

    def layout_of(self, value: object) -> Layout:
        kind = type(value)
        layout = self.layouts.get(id(kind))
        if layout is None:
            layout = self.layouts[id(kind)] = Layout(kind)
        return layout

    def encode(self, value: object) -> Encoded:
        if type(value) is int and -MAX_SAFE_INTEGER <= value <= MAX_SAFE_INTEGER:
            return value
        if type(value) is str:
            return quote(value) if len(value) <= MAX_INLINE_STRING else self.encode_long(value)
        if value is None:
            return "null"
        if shadow := self.shadows.get(id(value)):
            return shadow.reference
        layout = self.layout_of(value)
        if layout.encoder:
            if type(value) is bytes:
                self.room -= len(value) // 4
            return layout.encoder(value)
        if value is self.variables:
            return described("<globals>")
        return self.meet(value, layout).reference

    def encode_all(self, slots: Slots) -> str:
        self.room -= len(slots)
        encode = self.encode
        if len(slots) == 1:
            return f"{encode(slots[0])}"
        return ",".join([f"{encode(slot)}" for slot in slots])

    def encode_name(self, name: str) -> str:
        return self.names.get(name) or self.names.setdefault(name, quote(name))

    def encode_long(self, text: str) -> str:
        number = self.strings.number_of(text, self.count)
        if number == self.count:
            self.count += 1
        self.room -= len(text) // 4
        return f"[{number}]"

    def meet(self, value: object, layout: Layout) -> Shadow:
        """Reports an object and all that it reaches, by a queue, as a chain can be very long."""
        key = id(value)
        target = KeyedRef(value, self.forget, key) if layout.weak else value
        shadow = self.shadows[key] = layout.shadow(self, layout, self.count, target)
        self.count += 1
        self.room -= OBJECT_WEIGHT
        unsent = self.unsent
        unsent.append((shadow, self.shape_of(value, layout)))
        is_first = len(unsent) == 1
        if layout.has_annex:
            shadow.annex = Annex(self, layout, self.count, shadow)
            self.count += 1
            unsent.append((shadow.annex, self.number_shape(ANNEX)))
            self.journal.note(f'["annex",{shadow.number},{shadow.annex.number}]')
        if is_first:
            while unsent:
                new, shape = unsent[0]
                new.slots = new.read()
                self.journal.note(f'["new",{new.number},{shape},[{new.spell(new.slots)}]]')
                unsent.popleft()
        return shadow

    def forget(self, reference: KeyedRef[int, object]) -> None:
        self.shadows.pop(reference.key, None)

    def shape_of(self, value: object, layout: Layout) -> int:
        if layout.shape is None:
            shape: Shape = {"kind": "opaque", "type": name_of(layout.kind)}
            if layout.changes_unseen():
                shape["changesUnseen"] = True
            return self.number_shape(shape | {"open": layout.label(value), "close": ""})
        if layout.shape_number is None:
            layout.shape_number = self.number_shape(layout.shape)
        return layout.shape_number

    def number_shape(self, shape: Shape) -> int:
        text = to_json(shape)
        if text not in self.shapes:
            self.shapes[text] = len(self.shapes)
            self.journal.events.append(f'["shape",{text}]')
        return self.shapes[text]

    def touch(self, value: object) -> None:
        """Has an object compared before the next step, if it is known."""
        if shadow := self.shadows.get(id(value)):
            self.dirty[shadow] = None
            if shadow.annex:
                self.dirty[shadow.annex] = None

    def settle(self) -> None:
        dirty = self.dirty
        while dirty:
            shadow = next(iter(dirty))
            del dirty[shadow]
            shadow.refresh()

    def sweep(self) -> None:
        """Lets go of what only the heap holds. A list allows no weak reference that would tell."""
        shadows = self.shadows
        # An object mostly comes after its holder, and so goes in the same pass.
        for key in list(shadows):
            shadow = shadows.get(key)
            if shadow and not shadow.layout.weak and getrefcount(shadow.target) <= UNUSED:
                del shadows[key]
        self.strings.sweep()
        self.room = max(MIN_SWEEP_WEIGHT, OBJECT_WEIGHT * (len(shadows) + len(self.strings.sent)))

    def close(self) -> None:
        """The collector could not: the probes that hold the heap are in code, which it skips."""
        for table in (self.shadows, self.layouts, self.dirty, self.unsent):
            table.clear()
