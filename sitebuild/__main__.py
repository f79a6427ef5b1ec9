"""The command, and putting a finished build in its place."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from sitebuild import client, python, workers
from sitebuild.meeting import IceServer, Meeting, read_ice, read_relays
from sitebuild.tools import ROOT, compressed_size

MOST_BYTES = 7_000_000


def build(site: Path, meeting: Meeting) -> None:
    client.copy(site, meeting)
    notices = Path(__file__).with_name("licences.txt"), ROOT / "LICENSE"
    (site / "licences.txt").write_bytes(b"\n".join(path.read_bytes() for path in notices))
    workers.write_worker(site, python.pack(site / "python"))
    workers.write_service_worker(site)


def _check_replaceable(folder: Path) -> None:
    """Dot files, such as a checkout's, and a custom domain's CNAME are left where they are."""
    held = {path.name for path in folder.glob("[!.]*")} - {"CNAME"}
    listing = folder / ".built"
    ours = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
    if strangers := sorted(held - ours):
        raise click.ClickException(
            f"{folder} holds {strangers[0]}, which no build put there. Choose an empty folder."
        )


def put_in_place(folder: Path, site: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("[!.]*"):
        if old.is_dir():
            shutil.rmtree(old)
        elif old.name != "CNAME":
            old.unlink()
    (folder / ".built").write_text("\n".join(sorted(p.name for p in site.iterdir())), "utf-8")
    shutil.copytree(site, folder, dirs_exist_ok=True)


def _read_by(read: Callable[[Any], object]) -> Callable[[click.Context, object, Any], object]:
    def callback(context: click.Context, option: object, typed: Any) -> object:
        try:
            return read(typed)
        except ValueError as problem:
            raise click.BadParameter(str(problem)) from None

    return callback


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--relay",
    "relays",
    metavar="URL",
    multiple=True,
    callback=_read_by(read_relays),
    help="A Nostr relay through which phones find each other, in the place of the public ones. "
    "Repeat it for several.",
)
@click.option(
    "--ice",
    metavar="JSON",
    callback=_read_by(read_ice),
    help="WebRTC's list of STUN and TURN servers, in the place of the public ones. [] is none.",
)
def main(folder: Path, relays: tuple[str, ...], ice: tuple[IceServer, ...]) -> None:
    """Build the static edition into DIR, in the place of any earlier build."""
    _check_replaceable(folder)
    with tempfile.TemporaryDirectory() as scratch:
        build(site := Path(scratch, "site"), Meeting(relays, ice))
        if (size := compressed_size(site)) > MOST_BYTES:
            raise click.ClickException(f"It is {size:,} bytes compressed, over {MOST_BYTES:,}.")
        try:
            put_in_place(folder, site)
        except OSError as problem:
            raise click.ClickException(f"Cannot write to {folder}: {problem.strerror}.") from None
    click.echo(f"Built {folder}: {size / 1e6:.2f} MB compressed. Put it on any static host.")


if __name__ == "__main__":
    main(prog_name="scripts/site")
