"""Python for the browser: Pyodide, its standard library, and the games with what they need."""

import hashlib
import json
import shutil
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import Any

from sitebuild.tools import PACKAGE, PYODIDE, ROOT, run

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
PINNED = ("--constraint", ROOT / "constraints.txt")


def _gather(packages: Path, about: dict[str, str]) -> None:
    platform = f"pyemscripten_{about['abi_version']}_wasm32"
    target = ("--platform", platform, "--python-version", about["python"], "--only-binary=:all:")
    run(*PIP, "download", *PINNED, *target, "--no-deps", "--dest", packages.parent, "msgspec")
    for wheel in packages.parent.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(packages)
    shutil.copytree(PACKAGE, packages / "volcano", ignore=shutil.ignore_patterns("__pycache__"))


def _deflated(archive: Path) -> Path:
    """As a whole, which is smaller than file by file. Not as .gz, which some hosts unpack."""
    (packed := archive.with_suffix(".bin")).write_bytes(zlib.compress(archive.read_bytes(), 9))
    return packed


def _publish(file: Path, folder: Path) -> dict[str, Any]:
    """Under a name that changes with its content, so that no cache can serve a stale one."""
    content = file.read_bytes()
    name = f"{file.stem}.{hashlib.sha256(content).hexdigest()[:12]}{file.suffix}"
    (folder / name).write_bytes(content)
    return {"path": f"{folder.name}/{name}", "size": len(content)}


def pack(folder: Path) -> dict[str, Any]:
    """Writes the files that the worker fetches, and describes them for it."""
    about = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    folder.mkdir()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _gather(scratch / "packages", about)
        run("node", Path(__file__).with_name("precompile.js"), scratch)
        return {
            "wasm": _publish(PYODIDE / "pyodide.asm.wasm", folder),
            "stdlib": _publish(_deflated(scratch / "stdlib.zip"), folder),
            "games": _publish(_deflated(scratch / "games.zip"), folder),
            "lock": {"info": about, "packages": {}},
        }
