"""The served client, as the static edition needs it."""

import re
import shutil
from pathlib import Path

from sitebuild.tools import PACKAGE
from volcano.server.pages import PAGE_POLICY, without_notes

# Each of these modules is replaced by another with the same exports.
STAND_INS = {"shell/transport.js": "static/transport.js", "shell/invite.js": "static/server.js"}


def _adapt(page: str, root: str, server: str) -> str:
    added = [
        f'<meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}" data-static>',
        f'<meta name="server" content="{server}" data-static>',
        f'<script type="module" src="{root}static/start.js" data-static></script>',
    ]
    page = re.sub(r'.*<meta name="build".*\n', "", page)
    page = re.sub(r'(<link rel="stylesheet"|<script type="module")', r"\1 data-page", page)
    page = page.replace("<html ", '<html data-edition="static" ', 1)
    return page.replace("<title", "".join(f"{line}\n    " for line in added) + "<title", 1)


def copy(site: Path, server: str) -> None:
    shutil.copytree(
        PACKAGE / "web", site, ignore=shutil.ignore_patterns("*.md"), dirs_exist_ok=True
    )
    for script in site.rglob("*.js"):
        script.write_bytes(without_notes(script.read_bytes()))
    for name, stand_in in STAND_INS.items():
        (site / name).write_text(f'export * from "../{stand_in}";\n', "utf-8")
    for folder in ("t", "tv"):
        (site / folder).mkdir()
        shutil.copy(site / "shell" / "table.html", site / folder / "index.html")
    (site / "shell" / "table.html").unlink()
    for page in site.rglob("*.html"):
        root = "" if page.parent == site else "../"
        page.write_text(_adapt(page.read_text("utf-8"), root, server), "utf-8", newline="\n")
    shutil.copy(Path(__file__).with_name("licences.txt"), site)
    (site / ".nojekyll").touch()  # or GitHub Pages would build it again
