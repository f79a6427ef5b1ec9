"""Fewer and smaller modules, since a guest's phone fetches them all afresh."""

import os
import re
from graphlib import TopologicalSorter
from pathlib import Path

from sitebuild.tools import ESBUILD, run

MINIFYING = "--minify", "--format=esm", "--target=es2022", "--charset=utf8", "--allow-overwrite"
# The modules of other folders keep their addresses.
JOINED = ("app", "games", "net/peer", "pages", "state")
STATIC = re.compile(r'\bfrom ?"(\.[^"]+)"')
DYNAMIC = re.compile(r'\bimport\(\s*"(\.[^"]+)"')
# Its folder may be known only when it runs, so any file of that name may be meant.
ASKED_FOR = re.compile(r"\bimport\([^)]*?([\w-]+\.js)")


def _imports(module: Path, pattern: re.Pattern[str]) -> set[Path]:
    paths = pattern.findall(module.read_text("utf-8"))
    return {Path(os.path.normpath(module.parent / path)) for path in paths}


def bundles(site: Path, modules: list[Path]) -> dict[Path, set[Path]]:
    """Each module that stays, with those that are only ever fetched along with it."""
    asked = {name for each in modules for name in ASKED_FOR.findall(each.read_text("utf-8"))}
    users: dict[Path, set[Path]] = {module: set() for module in modules}
    for module in modules:
        for used in _imports(module, STATIC):
            users[used].add(module)
    owner: dict[Path, Path] = {}
    found: dict[Path, set[Path]] = {}
    for module in TopologicalSorter(users).static_order():
        owners = {owner[user] for user in users[module]}
        # npm's code stays apart from ours.
        may_join = module.name not in {*asked, "libraries.js"} and any(
            module.is_relative_to(site / folder) for folder in JOINED
        )
        owner[module] = owners.pop() if may_join and len(owners) == 1 else module
        found.setdefault(owner[module], set()).add(module)
    return found


def shrink(site: Path, names: list[str]) -> None:
    site = site.resolve()
    found = bundles(site, [site / name for name in names])
    for head, parts in found.items():
        if len(parts) == 1:
            continue
        used = {path for part in parts for how in (STATIC, DYNAMIC) for path in _imports(part, how)}
        others = [f"--external:{path}" for path in sorted(used - parts)]
        run(ESBUILD, head, "--bundle", f"--outfile={head}", *others, *MINIFYING)
        for part in parts - {head}:
            part.unlink()
    alone = [head for head, parts in found.items() if len(parts) == 1]
    run(ESBUILD, *alone, f"--outbase={site}", f"--outdir={site}", *MINIFYING)
