"""A copy of the project with the game in tests/third_game added, as the manual says to add one."""

import shutil
from pathlib import Path

import volcano

GAME = Path(__file__).parent.parent / "third_game"
LISTS = {
    "registry.py": (
        '"volcano.island:ISLAND",\n',
        '"volcano.island:ISLAND",\n"volcano.geyser:GEYSER",\n',
    ),
    "web/state/games.js": ('"island"', '"island", "geyser"'),
}


def install(folder):
    """Gives the variables with which Python finds that copy."""
    package = shutil.copytree(Path(volcano.__file__).parent, folder / "volcano")
    shutil.copytree(GAME / "package", package / "geyser")
    shutil.copytree(GAME / "client", package / "web" / "games" / "geyser")
    for name, (old, new) in LISTS.items():
        source = (package / name).read_text("utf-8")
        assert source.count(old) == 1
        (package / name).write_text(source.replace(old, new), "utf-8")
    return {"PYTHONPATH": str(folder)}
