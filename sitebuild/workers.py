"""The two workers, each bundled with its libraries."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any

from sitebuild.tools import ESBUILD, PACKAGE, files_in, run

SERVICE_WORKER = "service-worker.js"
# No page asks for these.
NOT_KEPT = (".", "licences.txt", "404.html", SERVICE_WORKER)


def _bundle(source: str, target: Path, form: str, **constants: object) -> None:
    run(
        ESBUILD,
        PACKAGE / "worker" / source,
        *("--bundle", "--minify", "--target=es2022", f"--format={form}", f"--outfile={target}"),
        *("--external:node:*", "--external:ws"),  # Pyodide imports them only under Node
        *(f"--define:{name}={json.dumps(value)}" for name, value in constants.items()),
    )


def write_worker(site: Path, runtime: dict[str, Any]) -> None:
    _bundle("main.js", site / "worker.js", "esm", BUILT_RUNTIME=runtime)


def _entry(site: Path, path: Path) -> dict[str, str | None]:
    url, digest = path.relative_to(site).as_posix(), hashlib.sha256(path.read_bytes())
    # With no revision, the copy that the worker has just fetched is taken from the browser's cache.
    entry = {"url": url, "revision": None if url.startswith("python/") else digest.hexdigest()[:12]}
    if path.suffix != ".html":  # some hosts rewrite pages
        entry["integrity"] = f"sha256-{base64.b64encode(digest.digest()).decode()}"
    return entry


def write_service_worker(site: Path) -> None:
    """Last, since it lists everything else."""
    kept = [p for p in files_in(site) if not p.relative_to(site).as_posix().startswith(NOT_KEPT)]
    listed = [_entry(site, path) for path in kept]
    _bundle(SERVICE_WORKER, site / SERVICE_WORKER, "iife", BUILT_FILES=listed)
