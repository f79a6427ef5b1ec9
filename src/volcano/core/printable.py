"""Users' text, made safe to show."""

import re

NAME_LENGTH = 20
# Controls, line separators, changes of writing direction, and what no encoding or XML can hold.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text on one line, with anything that would steer a terminal spelled out."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)
