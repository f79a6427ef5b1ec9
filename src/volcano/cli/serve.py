"""`volcano serve`, which is also what `volcano` alone does."""

import gc
from pathlib import Path
from typing import Annotated, Any

import typer

from volcano.core.checks import typed_number
from volcano.core.errors import BadOption, brief

DEFAULT_PORT = 8350


def _flag(name: str, about: str, **details: Any) -> Any:
    variable = f"VOLCANO_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=about, envvar=variable, **details)


def _up_to(most: int) -> dict[str, Any]:
    def read(typed: str) -> int:
        if (number := typed_number(str(typed), most=most)) is None:
            raise typer.BadParameter(f"it needs a number from 0 to {most}, not {brief(typed)}.")
        return number

    return {"parser": read, "metavar": "N"}


def serve(
    lan: Annotated[bool, _flag("lan", "Let devices on your network join.")] = False,
    host: Annotated[str | None, _flag("host", "Where to listen, if not 127.0.0.1.")] = None,
    port: Annotated[int, _flag("port", "0 picks a free port.", **_up_to(65535))] = DEFAULT_PORT,
    data: Annotated[Path | None, _flag("data", "Where games are saved.", metavar="DIR")] = None,
    public_url: Annotated[
        str | None, _flag("public-url", "The address for invites.", metavar="URL")
    ] = None,
    no_browser: Annotated[bool, _flag("no-browser", "Do not open a browser.")] = False,
    keep_days: Annotated[
        int,
        _flag("keep-days", "Delete tables unused for this long; 0 keeps all.", **_up_to(100_000)),
    ] = 90,
    code_initials: Annotated[
        str | None,
        _flag("code-initials", "Start new codes with one of these.", metavar="CHARS"),
    ] = None,
    limit: Annotated[
        list[str] | None, _flag("limit", "Change a limit. May be repeated.", metavar="NAME=N")
    ] = None,
) -> None:
    """Serve the games and open them in your browser."""
    gc.disable()  # imports leave no garbage, and looking for it would delay the first page
    try:
        from platformdirs import user_data_path

        from volcano.server import launch, settings
    finally:
        gc.freeze()
        gc.enable()
    try:
        folder = (data or user_data_path("volcano-games", appauthor=False)).expanduser()
    except RuntimeError:
        raise BadOption(f"--data {brief(str(data))} is in nobody's home folder.") from None
    chosen = settings.Settings(
        data=folder,
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        reopens_wifi=not host,
        port=port,
        public_url=settings.read_public_url(public_url),
        keep_days=keep_days,
        code_initials=settings.read_initials(code_initials),
        limits=settings.read_limits(limit or ()),
    )
    launch.launch(chosen, browser=not no_browser)
