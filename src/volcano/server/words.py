"""Names and chat: any script and any emoji, but nothing that could disturb other text."""

import unicodedata

from volcano.server.refusal import Refusal

NAME_LENGTH = 20
CHAT_LENGTH = 140
# Overrides, embeddings and isolates would reorder the text around them.
_REORDERING = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}
# Letters and symbols that draw nothing.
_FILLERS = {0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0}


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
    if any(unicodedata.category(c) in ("Cc", "Cs") or ord(c) in _REORDERING for c in text):
        raise Refusal("bad_text")
    if all(unicodedata.category(char)[0] == "M" for char in _visible(text)):
        raise Refusal(blank)
    return text


def tidy_name(name: str) -> str:
    return _tidy(name, NAME_LENGTH, "name_blank")


def tidy_chat(text: str) -> str:
    return _tidy(text, CHAT_LENGTH, "chat_blank")


def likeness(name: str) -> str:
    """Equal for names that people would take for the same."""
    return unicodedata.normalize("NFKC", _visible(name)).casefold()
