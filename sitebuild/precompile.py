"""Packs what the worker imports and reads. As bytecode, since compiling is most of a start."""

import marshal
import re
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from pkgutil import resolve_name

SCRATCH = Path("/scratch")
# The first bytes of a .pyc that is never compared with a source (PEP 552).
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# The standard library imports these only when it needs them, as for a traceback or a huge number.
ON_DEMAND = ("_ast_unparse.py", "_pylong.py", "pprint.py")
ENCODINGS = ("encodings/utf_", "encodings/ascii", "encodings/latin_1", "encodings/cp437")


def write(name: str, files: dict[str, bytes], compiled: set[str]) -> None:
    with zipfile.ZipFile(SCRATCH / name, "w") as archive:
        for path, content in sorted(files.items()):
            if path in compiled:
                # Docstrings are a fifth of the size, and nothing reads them.
                code = compile(content, path, "exec", dont_inherit=True, optimize=2)
                path, content = f"{path}c", UNCHECKED + marshal.dumps(code)
            # With no date, so that the same sources give the same file.
            archive.writestr(zipfile.ZipInfo(path), content)


def import_all() -> None:
    """The worker, and each part of a game that the rooms import on demand."""
    import_module("volcano.worker.bridge")
    for game in import_module("volcano.registry").GAMES.values():
        game.bots()
        parts = game.aids, game.review, game.coach, game.story
        for part in filter(None, (*parts, *game.challenges.values(), *game.tools.values())):
            resolve_name(part)


def imported_from(folder: Path) -> set[str]:
    """A frozen module names a file too, but comes from the interpreter itself."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (Path(spec.origin) for spec in specs if spec and spec.origin)
    return {str(path.relative_to(folder)) for path in origins if path.is_relative_to(folder)}


def sections_named(code: str, sections: list[Path]) -> list[Path]:
    """Those that code names, as in "errors.full" or f"{game}_about.title", and those that their
    entries name in turn, as in {{card, island.card}}."""
    named = {*re.findall(r"""["'](\w+)\.""", code), *re.findall(r"\}(_\w+)\.", code)}
    found = [path for path in sections if {path.stem, re.sub("^[^_]+", "", path.stem)} & named]
    for path in found:  # which grows
        formats = re.findall(r"\{\{\w+, *(\w+)", path.read_text("utf-8"))
        found += [other for other in sections if other.stem in formats and other not in found]
    return found


def pack_games(packages: Path) -> None:
    modules = imported_from(packages)
    sources = {path for path in modules if path.endswith(".py")}
    ours = [packages / path for path in sources if path.startswith("volcano/")]
    web, games = packages / "volcano" / "web", import_module("volcano.registry").GAMES
    data = [
        *(path for game in games for path in (web.parent / game).rglob("*.json")),
        *sections_named("".join(p.read_text("utf-8") for p in ours), [*web.glob("**/en/*.json")]),
        *packages.glob("*.dist-info/licenses/*"),
    ]
    paths = modules | {str(path.relative_to(packages)) for path in data}
    write("games.zip", {path: (packages / path).read_bytes() for path in paths}, sources)


def pack_library() -> None:
    [library] = Path("/lib").glob("python*.zip")
    used = imported_from(library)
    with zipfile.ZipFile(library) as archive:
        spare = {path for path in archive.namelist() if path.startswith(ON_DEMAND + ENCODINGS)}
        write("stdlib.zip", {path: archive.read(path) for path in used | spare}, used)


sys.path.insert(0, str(SCRATCH / "packages"))
import_all()
pack_games(SCRATCH / "packages")
pack_library()
