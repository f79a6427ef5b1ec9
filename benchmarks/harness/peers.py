"""Installing the peers from their registries, into a folder that Git ignores."""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

from volcano import VolcanoError

LOAD = Path(__file__).resolve().parent.parent / "load"
PEERS = LOAD.parent.parent / ".peers"


def python_packages(packages: dict[str, str]) -> None:
    """Makes modules importable, given the package that provides each."""
    folder = PEERS / sys.implementation.cache_tag
    sys.path.append(str(folder))
    missing = [name for module, name in packages.items() if not importlib.util.find_spec(module)]
    if missing:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--upgrade"]
        if subprocess.run([*pip, "--target", folder, *missing], stdout=sys.stderr).returncode:
            raise VolcanoError(f"pip could not install {', '.join(missing)} into {folder}.")
        sys.path_importer_cache.pop(str(folder), None)


def node_environment() -> dict[str, str]:
    """The variables with which Node finds the packages in load/package.json."""
    if not (shutil.which("node") and (npm := shutil.which("npm"))):
        raise VolcanoError("This benchmark needs Node.js 18 or later, and npm.")
    folder, wanted = PEERS / "node", (LOAD / "package.json").read_text()
    stamp = folder / "node_modules" / ".installed"
    if not stamp.exists() or stamp.read_text() != wanted:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "package.json").write_text(wanted)
        install = [npm, "install", "--ignore-scripts", "--no-audit", "--no-fund"]
        if subprocess.run(install, cwd=folder, stdout=sys.stderr).returncode:
            raise VolcanoError(f"npm could not install the peers into {folder}.")
        stamp.write_text(wanted)
    return {"NODE_PATH": str(stamp.parent), "NODE_ENV": "production"}
