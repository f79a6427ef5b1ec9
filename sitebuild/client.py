"""The client, laid out for a host that only hands out files."""

import hashlib
import json
import re
from pathlib import Path

from sitebuild.meeting import Meeting
from sitebuild.modules import shrink
from sitebuild.tools import ESBUILD, PACKAGE, files_in, run
from volcano.server.pages import entry, page_modules
from volcano.server.sending import as_sent

WEB = PACKAGE / "web"
LOOKOUT = "app/static/lookout.js"
ONLY_SERVED = ("app/older/", "pages/lost/", "pages/table/invite/served.js")
# These reach a browser inside its pages.
TAKEN_IN = ("app/entry.html", LOOKOUT)
# It tells an old browser that it is too old, so it must stay in that browser's syntax.
BOOT = "app/boot.js"


def _is_run(name: str, sent: dict[str, bytes]) -> bool:
    if name.startswith(ONLY_SERVED + TAKEN_IN) or name.endswith((".md", ".d.ts")):
        return False
    if name.endswith(".css") and any(
        f'@import "{Path(name).name}"' in other.read_text("utf-8")
        for other in (WEB / name).parent.glob("*.css")
    ):  # it is sent inside that one
        return any(name.encode() in content for content in sent.values())
    return sent[name].strip() not in (b"", b"export {};")  # as a module of types is


def _frames_version() -> str:
    """Two phones with the same one understand each other's frames and views."""
    shapes = [WEB / "net/frames.d.ts", *sorted(WEB.glob("games/*/types.d.ts"))]
    return hashlib.sha256("".join(each.read_text("utf-8") for each in shapes).encode()).hexdigest()[
        :12
    ]


def _page(name: str, file: str, lookout: str, meeting: Meeting) -> str:
    """The entry, as that file in the site."""
    root = "../" * file.count("/")
    added = [
        # Ahead of the policy, which forbids scripts in the page from there on.
        f'<script data-file="{Path(file).stem}" data-static>{lookout}</script>',
        f'<meta http-equiv="Content-Security-Policy" content="{meeting.policy()}" data-static>',
        meeting.tag(),
        f'<meta name="frames" content="{_frames_version()}" data-static>',
        f'<script type="module" src="{root}app/static/edition.js" data-static></script>',
    ]
    page = entry(name, root).replace("<html ", '<html data-edition="static" ', 1)
    page = page.replace('<meta name="build" content="">', "\n    ".join(added), 1)
    # With none of the site's files, it goes by the lookout to whatever was meant.
    return re.sub(r".*<(script[^>]* src=|link ).*\n", "", page) if file == "404.html" else page


def _files(meeting: Meeting) -> dict[str, bytes]:
    sent = {path.relative_to(WEB).as_posix(): as_sent(path) for path in files_in(WEB)}
    files = {name: content for name, content in sent.items() if _is_run(name, sent)}
    for name in [name for name in files if name.endswith("/libraries.js")]:
        bundling = "--bundle", "--minify", "--format=esm", "--target=es2022"
        files[name] = run(ESBUILD, WEB / name, *bundling).encode()
    lookout = run(ESBUILD, WEB / LOOKOUT, "--minify", "--format=iife", "--target=es2020").strip()
    pages = {f"{name}.html": name for name in page_modules() if name != "lost"}
    older_addresses = {"t/index.html": "table", "tv/index.html": "table"}
    for file, name in (pages | older_addresses | {"404.html": "index"}).items():
        files[file] = _page(name, file, lookout, meeting).encode()
    # See app/static/edition.js.
    manifest = json.loads(files["manifest.webmanifest"]) | {"start_url": "index.html"}
    files["apple.webmanifest"] = json.dumps(manifest).encode()
    files[".nojekyll"] = b""  # or GitHub Pages would build it again
    return files


def copy(site: Path, meeting: Meeting) -> None:
    files = _files(meeting)
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)
    shrink(site, [name for name in files if name.endswith(".js") and name != BOOT])
