"""The served client, as the static edition needs it."""

import json
import re
import shutil
from pathlib import Path

from sitebuild.tools import ESBUILD, PACKAGE, files_in, run
from volcano.server.pages import PAGE_POLICY, entry, page_modules
from volcano.server.sending import as_sent

# Each of these modules is replaced by another with the same exports.
STAND_INS = {
    "pages/table/invite.js": "app/static/server.js",
}


def _adapt(page: str, root: str, lookout: str) -> str:
    added = [
        # Ahead of the policy, which forbids scripts in the page from there on.
        lookout,
        f'<meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}" data-static>',
        f'<script type="module" src="{root}app/static/edition.js" data-static></script>',
    ]
    page = re.sub(r'.*<meta name="build".*\n', "", page)
    page = page.replace("<html ", '<html data-edition="static" ', 1)
    first = '<meta name="theme-color"'
    return page.replace(first, "".join(f"{line}\n    " for line in added) + first, 1)


def _lay_out_pages(site: Path) -> None:
    (site / "app" / "entry.html").unlink()
    for page in page_modules().keys() - {"lost"}:
        (site / f"{page}.html").write_text(entry(page, ""), "utf-8")
    for folder in ("t", "tv"):  # tables' older addresses
        (site / folder).mkdir()
        (site / folder / "index.html").write_text(entry("table", "../"), "utf-8")
    # With none of the site's files, it goes by the lookout to whatever was meant.
    home = (site / "index.html").read_text("utf-8")
    (site / "404.html").write_text(re.sub(r".*<(script|link) .*\n", "", home), "utf-8")


def _add_apple_manifest(site: Path) -> None:
    """See app/static/edition.js."""
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    (site / "apple.webmanifest").write_text(json.dumps(manifest | {"start_url": "index.html"}))


def copy(site: Path) -> None:
    shutil.copytree(
        PACKAGE / "web", site, ignore=shutil.ignore_patterns("*.md", "*.d.ts"), dirs_exist_ok=True
    )
    for path in files_in(PACKAGE / "web"):
        if (copied := site / path.relative_to(PACKAGE / "web")).exists():
            copied.write_bytes(as_sent(path))
    for name, stand_in in STAND_INS.items():
        (site / name).write_text(f'export * from "{"../" * name.count("/")}{stand_in}";\n', "utf-8")
    _lay_out_pages(site)
    _add_apple_manifest(site)
    source = PACKAGE / "web" / "app" / "static" / "lookout.js"
    lookout = run(ESBUILD, source, "--minify", "--format=iife", "--target=es2020").strip()
    for page in site.rglob("*.html"):
        root = "" if page.parent == site else "../"
        tag = f'<script data-file="{page.stem}" data-static>{lookout}</script>'
        adapted = _adapt(page.read_text("utf-8"), root, tag)
        page.write_text(adapted, "utf-8", newline="\n")
    (site / ".nojekyll").touch()  # or GitHub Pages would build it again
