"""`volcano serve`, which is also what `volcano` alone does.

It reads its flags with argparse, because loading Typer would delay the first page.
"""

import argparse
import gc
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from volcano.core.errors import BadOption, brief
from volcano.core.options import typed_number

ABOUT = "Serve both games and open them in your browser."
DEFAULT_PORT = 8350
_SWITCHES = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)


class BadCommandLine(BadOption):
    pass


def _up_to(most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if (number := typed_number(typed, most=most)) is None:
            raise argparse.ArgumentTypeError(f"needs a number from 0 to {most}, not {brief(typed)}")
        return number

    return read


def _folder(typed: str) -> Path:
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"{brief(typed)} is in nobody's home folder") from None


def _variable(flag: str) -> str:
    return "VOLCANO_" + flag.upper().replace("-", "_")


class _Flags(argparse.ArgumentParser):
    """Each flag falls back on its environment variable."""

    def value(self, flag: str, about: str, default: Any = None, **details: Any) -> None:
        about += "" if default is None else f" Default: {default}."
        default = os.environ.get(_variable(flag)) or default
        self.add_argument(f"--{flag}", default=default, help=about, **details)

    def switch(self, flag: str, about: str) -> None:
        setting = os.environ.get(_variable(flag)) or "0"
        if (on := _SWITCHES.get(setting.lower())) is None:
            raise BadOption(f"{_variable(flag)} needs 1 or 0, not {brief(setting)}.")
        self.add_argument(f"--{flag}", action="store_true", default=on, help=about)

    def error(self, message: str) -> NoReturn:
        raise BadCommandLine(f"{message[0].upper()}{message[1:]}. See volcano serve --help.")


def _read(words: Sequence[str]) -> argparse.Namespace:
    flags = _Flags(
        prog="volcano serve",
        description=ABOUT,
        epilog="Each flag has an environment variable: --public-url is VOLCANO_PUBLIC_URL.",
        allow_abbrev=False,
    )
    flags.switch("lan", "Let devices on your network join.")
    flags.value("host", "The address to listen on, if not 127.0.0.1.")
    flags.value("port", "0 picks a free port.", DEFAULT_PORT, type=_up_to(65535))
    flags.value("data", "Where games are saved.", type=_folder, metavar="DIR")
    flags.value("public-url", "The address for invites.", metavar="URL")
    flags.switch("no-browser", "Do not open a browser.")
    about = "Delete tables unused for this long; 0 keeps them all."
    flags.value("keep-days", about, 90, type=_up_to(100_000), metavar="N")
    about = "Start new codes with one of these, to share tables among several servers."
    flags.value("code-initials", about, metavar="CHARS")
    about = "Change one of the server's limits. May be repeated."
    flags.add_argument("--limit", action="append", metavar="NAME=N", help=about)
    return flags.parse_args(words)


def serve(words: Sequence[str]) -> None:
    given = _read(words)
    gc.disable()  # imports leave no garbage, and looking for it would delay the first page
    try:
        from platformdirs import user_data_path

        from volcano.server import launch, settings
    finally:
        gc.freeze()
        gc.enable()
    chosen = settings.Settings(
        data=given.data or user_data_path("volcano-games", appauthor=False),
        host=given.host or ("0.0.0.0" if given.lan else "127.0.0.1"),
        reopens_wifi=not given.host,
        port=given.port,
        public_url=settings.read_public_url(given.public_url),
        keep_days=given.keep_days,
        code_initials=settings.read_initials(given.code_initials),
        limits=settings.read_limits(given.limit or os.environ.get(_variable("limit"), "").split()),
    )
    launch.launch(chosen, browser=not given.no_browser)
