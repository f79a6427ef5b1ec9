"""`volcano serve`, which is also what `volcano` alone does."""

from pathlib import Path
from typing import Annotated

from typer import Option

DEFAULT_PORT = 8350


def serve(
    host: Annotated[
        str, Option(envvar="VOLCANO_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="VOLCANO_PORT", min=0, max=65535, help="0 picks a free port.")
    ] = DEFAULT_PORT,
    lan: Annotated[
        bool, Option("--lan", envvar="VOLCANO_LAN", help="Let devices on your network join.")
    ] = False,
    data: Annotated[
        Path | None,
        Option(envvar="VOLCANO_DATA", metavar="DIR", help="Where games are saved."),
    ] = None,
    public_url: Annotated[
        str | None,
        Option(envvar="VOLCANO_PUBLIC_URL", metavar="URL", help="The address for invites."),
    ] = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="VOLCANO_NO_BROWSER", help="Do not open a browser.")
    ] = False,
    keep_days: Annotated[
        int,
        Option(
            envvar="VOLCANO_KEEP_DAYS",
            min=0,
            max=100_000,
            help="Delete tables unused for this long; 0 keeps them all.",
        ),
    ] = 90,
    limit: Annotated[
        list[str] | None,
        Option(envvar="VOLCANO_LIMIT", metavar="NAME=N", help="Change one of the server's limits."),
    ] = None,
    code_initials: Annotated[
        str | None,
        Option(
            envvar="VOLCANO_CODE_INITIALS",
            metavar="CHARS",
            help="Start new codes with one of these, to share tables among several servers.",
        ),
    ] = None,
) -> None:
    """Serve both games and open them in your browser."""
    from volcano.server.launch import launch
    from volcano.server.settings import Settings, read_initials, read_limits, read_public_url

    if data is None:
        from platformdirs import user_data_path

        data = user_data_path("volcano-games", appauthor=False)
    settings = Settings(
        data=data.expanduser(),
        host="0.0.0.0" if lan and host == "127.0.0.1" else host,
        port=port,
        public_url=read_public_url(public_url),
        keep_days=keep_days,
        code_initials=read_initials(code_initials),
        limits=read_limits(limit or ()),
    )
    launch(settings, browser=not no_browser)
