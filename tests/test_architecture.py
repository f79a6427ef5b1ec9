"""Imports point one way, and only the registry names the games to the core and the server."""

import ast
import re
from pathlib import Path

import pytest

import volcano
from volcano.registry import GAMES

PACKAGE = Path(volcano.__file__).parent
# A part may import from the layers before its own.
LAYERS = [{"core"}, set(GAMES), {"registry"}, {"api"}, {"server", "lab", "terminal"}, {"cli"}]
LAYERS += [{"__init__", "__main__"}]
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


@pytest.mark.parametrize("part", ["core", "server"])
def test_names_no_game(part):
    assert sources(part)
    for path in sources(part):
        assert not re.findall("|".join(GAMES), ast.unparse(ast.parse(path.read_bytes()))), path


@pytest.mark.parametrize("game", GAMES)
def test_rules_read_no_clock_and_no_generator_of_their_own(game):
    for path in (PACKAGE / game).glob("*.py"):
        modules = {name.split(".")[0] for name in imports(path) if name != "random.Random"}
        assert not modules & {"time", "datetime", "random", "secrets"}, path
