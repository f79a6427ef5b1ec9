"""Each day's par, so that no page waits for Python to show it."""

from textwrap import wrap

from volcano.island.challenges.daily import FIRST_DAY, book

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def script() -> str:
    lines = wrap("".join(_DIGITS[par] for _, par in book()), 90)
    rows = "".join(f'  "{line}",\n' for line in lines)
    return (
        "/** Written by scripts/types from volcano/island/challenges/days.json. */\n\n"
        f'export const FIRST_DAY = "{FIRST_DAY}";\n'
        "/** A digit of base 36 for each day. */\n"
        f"export const PARS = [\n{rows}];\n"
    )
