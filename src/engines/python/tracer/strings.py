"""Sends a long string once, and one that extends a recent one as its new end alone."""

from collections import deque
from json.encoder import encode_basestring as quote
from sys import getrefcount

from .journal import Journal

# How many are tried as the start of a new one.
RECENT_STRINGS = 4
# A longer one is known by its identity, as hashing reads all of it.
MAX_HASHED_LENGTH = 1_000


class Strings:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.sent: dict[str | int, tuple[str, int]] = {}
        self.recent: deque[tuple[str, int]] = deque(maxlen=RECENT_STRINGS)

    def number_of(self, text: str, unused: int) -> int:
        """Takes the unused number if the string is new."""
        key = key_of(text)
        if key not in self.sent:
            self.sent[key] = (text, self.send(text, unused))
        return self.sent[key][1]

    def send(self, text: str, unused: int) -> int:
        start, base = next((each for each in self.recent if text.startswith(each[0])), ("", None))
        if base is not None and len(start) == len(text):
            return base
        tail = quote(text[len(start) :])
        self.journal.note(f'["string",{unused},{"null" if base is None else base},{tail}]')
        self.recent.appendleft((text, unused))
        return unused

    def sweep(self) -> None:
        """Drops each that has no holder but its entry and the call that counts."""
        entries = list(self.sent.values())
        self.sent = {}
        held = [entry for entry in entries if getrefcount(entry[0]) > 2]
        self.sent = {key_of(entry[0]): entry for entry in held}


def key_of(text: str) -> str | int:
    return text if len(text) <= MAX_HASHED_LENGTH else id(text)
