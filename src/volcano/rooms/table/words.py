"""Names and chat: any script and any emoji, but nothing that could disturb other text."""

import unicodedata

from volcano.core.printable import NAME_LENGTH
from volcano.rooms.refusal import Refusal
from volcano.rooms.table import names

CHAT_LENGTH = 140
# Overrides, embeddings and isolates would reorder the text around them.
_REORDERING = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}
_UNWANTED = {*_REORDERING, 0xFFFE, 0xFFFF}
# Letters, symbols and marks that draw nothing.
_FILLERS = {0x34F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0, 0xFFFC, 0x1D159}
_FILLERS |= {*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)}
# More marks on one letter than any script needs would tower over the lines around it.
_TALLEST_STACK = 6


def _visible(text: str) -> str:
    return "".join(
        char
        for char in text
        if unicodedata.category(char) not in ("Cf", "Zs") and ord(char) not in _FILLERS
    )


def _tidy(text: str, limit: int, blank: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > limit:
        raise Refusal("too_long", limit=limit)
    if any(unicodedata.category(c) in ("Cc", "Cs") or ord(c) in _UNWANTED for c in text):
        raise Refusal("bad_text")
    kinds = "".join(unicodedata.category(char)[0] for char in _visible(text))
    if not kinds.strip("M"):
        raise Refusal(blank)
    if "M" * (_TALLEST_STACK + 1) in kinds:
        raise Refusal("bad_text")
    return text


def tidy_name(name: str) -> str:
    return _tidy(name, NAME_LENGTH, "name_blank")


def stored_name(name: str) -> str:
    return names.recognised(name) or tidy_name(name)


def tidy_chat(text: str) -> str:
    return _tidy(text, CHAT_LENGTH, "chat_blank")


def likeness(name: str) -> str:
    """Equal for names that people would take for the same."""
    return unicodedata.normalize("NFKC", _visible(names.spelt(name))).casefold()
