"""Imports point one way, and general code names no game."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import volcano
from volcano.registry import GAMES

PACKAGE = Path(volcano.__file__).parent
# A part may import from the layers before its own.
LAYERS = [
    {"core"},
    set(GAMES),
    {"registry"},
    {"api"},
    {"rooms"},
]
LAYERS += [{"server", "worker", "lab", "terminal"}, {"cli"}, {"__init__", "__main__"}]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}


def sources(part):
    return sorted((PACKAGE / part).rglob("*.py")) or list(PACKAGE.glob(f"{part}.py"))


def imports(path):
    """Every dotted name that a file imports, in functions too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def parts_used(path):
    """A public name such as `volcano.new` counts as the api."""
    names = [name.split(".") for name in imports(path)]
    parts = {name[1] if name[1:] else "api" for name in names if name[0] == "volcano"}
    return {"api" if part in volcano.__all__ else part for part in parts}


def test_every_part_has_a_layer():
    parts = {path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}
    assert {part.removesuffix(".py") for part in parts} <= DEPTH.keys()


@pytest.mark.parametrize("part", sorted(DEPTH))
def test_imports_point_one_way(part):
    for path in sources(part):
        assert {used for used in parts_used(path) if DEPTH[used] >= DEPTH[part]} <= {part}, path


def test_no_modules_of_core_or_rooms_import_each_other_in_a_circle():
    paths = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
        for path in (*sources("core"), *sources("rooms"))
    }
    needs = {
        module: {n for name in imports(path) for n in (name, name.rpartition(".")[0]) if n in paths}
        for module, path in paths.items()
    }
    assert "volcano.core.game" in needs["volcano.core.bot"]
    TopologicalSorter(needs).prepare()


def test_only_the_lists_name_the_games():
    general = [path for part in DEPTH.keys() - GAMES.keys() for path in sources(part)]
    for folder in ("app", "pages", "ui", "state", "net"):
        general += (PACKAGE / "web" / folder).rglob("*.js")
    # The pictures of the hardware, which a game and a toy share.
    general = [path for path in general if path.parent != PACKAGE / "web" / "ui" / "volcano"]
    words = "|".join(
        [*GAMES, *(each.name for game in GAMES.values() for each in game.table_settings), "totem"]
    )
    naming = [path for path in general if re.search(words, path.read_text("utf-8"))]
    assert {path.relative_to(PACKAGE).as_posix() for path in naming} == {
        "registry.py",
        "web/state/games.js",
        "web/app/routes.js",  # a page may be one game's, as the editor is
        "lab/openspiel.py",  # each game's name there is public
        "web/pages/shared/coach-art.js",  # the coach is drawn as a totem
    }


@pytest.mark.parametrize("game", GAMES)
def test_rules_read_no_clock_and_no_generator_of_their_own(game):
    for path in (PACKAGE / game).glob("*.py"):
        modules = {name.split(".")[0] for name in imports(path) if name != "random.Random"}
        assert not modules & {"time", "datetime", "random", "secrets"}, path


def words_used(path):
    """Whatever could name an option: whole strings, attributes, fields and keywords."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case (
                ast.Constant(str(word))
                | ast.Attribute(attr=word)
                | ast.AnnAssign(target=ast.Name(word))
                | ast.keyword(word)
            ):
                yield word


def test_general_code_names_no_option_of_a_game_nor_what_it_keeps_in_files():
    own = {
        word
        for game in GAMES.values()
        for word in (*game.options.by_name, *game.kept_lists, *(kind.key for kind in game.files))
    } - {"players", "level"}  # every game has players, and every bot a level
    assert {"pace", "board", "boards", "spaces"} <= own
    naming = {
        path.relative_to(PACKAGE).as_posix(): named
        for part in DEPTH.keys() - GAMES.keys()
        for path in sources(part)
        if (named := own.intersection(words_used(path)))
    }
    assert naming == {
        "rooms/store/version_2.py": {"board", "luck"},  # mends what one release stored
        "terminal/sitting.py": {"board"},  # `Screen.board`, which every game draws
        "terminal/story.py": {"board"},
    }


def test_python_reads_only_the_catalogue_from_the_client():
    readers = {
        path.relative_to(PACKAGE).as_posix()
        for part in DEPTH
        for path in sources(part)
        if re.search(r'\bWEB\b|"web["/]', path.read_text("utf-8"))
    }
    assert readers == {"core/text.py", "server/pages.py"}  # which only serves it
