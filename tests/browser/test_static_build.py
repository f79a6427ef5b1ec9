"""`scripts/site`, and what it builds."""

import ast
import re
import subprocess
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import pytest

from sitebuild.__main__ import MOST_BYTES, put_in_place
from sitebuild.client import ONLY_SERVED
from sitebuild.meeting import RELAYS, STUN
from sitebuild.tools import compressed_size, files_in
from tests.support.static_site import LOOPBACK

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.tooling


def build(folder):
    command = [ROOT / "scripts" / "site", folder.name, "--ice", "[]"]
    command += [f"--relay={relay}" for relay in LOOPBACK.relays]
    return subprocess.run(command, cwd=folder.parent, capture_output=True, text=True)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in files_in(folder)}


def test_it_is_small_and_a_second_build_replaces_the_first_with_the_same(built, tmp_path):
    site = tmp_path / "my site"
    put_in_place(site, built)
    assert 5_000_000 < compressed_size(site) <= MOST_BYTES
    (site / "CNAME").write_text("games.example")
    first = contents(site)
    (site / "python" / "games.outdated.bin").touch()
    assert build(site).returncode == 0
    assert contents(site) == first
    assert not [path for path, content in first.items() if str(ROOT).encode() in content]


def test_it_holds_its_licence_and_no_archive_or_source_of_python(built):
    assert (ROOT / "LICENSE").read_text("utf-8") in (built / "licences.txt").read_text("utf-8")
    kinds = {path.suffix for path in files_in(built) if path.parent.name != "python"}
    assert kinds <= {".html", ".js", ".css", ".json", ".svg", ".png", ".webmanifest", ".txt", ""}


def test_a_module_with_one_user_is_inside_it_and_every_import_still_leads_somewhere(built):
    play = built / "games" / "island" / "play"
    assert (play / "play.js").exists() and not (play / "moves.js").exists()
    imported = {
        (script.parent / path).resolve()
        for script in built.rglob("*.js")
        for path in re.findall(r'(?:from|import\(?)"(\.[^"]+)"', script.read_text("utf-8"))
    }
    assert len(imported) > 100
    lacking = [path.relative_to(built.resolve()) for path in imported if not path.exists()]
    assert [path for path in lacking if not path.as_posix().startswith(ONLY_SERVED)] == []


def packed(site, name):
    [archive] = site.glob(f"python/{name}.*.bin")
    return set(zipfile.ZipFile(BytesIO(zlib.decompress(archive.read_bytes()))).namelist())


def test_python_brings_only_what_the_worker_runs(built):
    games, library = packed(built, "games"), packed(built, "stdlib")
    idle = r"/(cli|lab|server|terminal|training)/|/(screen|encoding|tree|tuning|program)\.|__main__"
    assert [path for path in games if re.search(idle, path)] == []
    assert {Path(path).suffix for path in games} == {".pyc", ".so", ".json", ""}
    text = {Path(path) for path in games if path.startswith("volcano/web/")}
    assert {path.parent.name for path in text} == {"en"}
    sections = {path.stem for path in text}
    assert sections >= {"errors", "faults", "table", "island_faults", "island_coach"}
    assert not sections & {"blinks", "home", "setup", "island_editor", "tiptoe_rules"}
    assert not library & {"os.pyc", "importlib/_bootstrap.pyc"}  # the interpreter has its own
    unimported = {path for path in library if not re.search(r"\.pyc$|^encodings/", path)}
    assert unimported == {"_ast_unparse.py", "_pylong.py", "pprint.py"}


def test_no_packed_module_puts_off_an_import_which_the_build_would_miss(built):
    for path in packed(built, "games"):
        if re.fullmatch(r"volcano/.*\.pyc", path):
            module = ast.parse((ROOT / "src" / path.removesuffix("c")).read_bytes())
            imports = {n for n in ast.walk(module) if isinstance(n, ast.Import | ast.ImportFrom)}
            assert imports <= set(module.body), path


def test_a_folder_with_other_files_is_refused_and_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    refused = build(tmp_path)
    assert (refused.returncode, "holds index.html" in refused.stderr) == (1, True)
    assert contents(tmp_path) == {Path("index.html"): b"Mine"}


def test_each_page_names_the_builds_relays_and_may_reach_only_them(built):
    pages = [path.read_text("utf-8") for path in built.rglob("*.html")]
    allowed = f"connect-src 'self' {' '.join(LOOPBACK.relays)}\""
    assert pages and all(LOOPBACK.tag() in page and allowed in page for page in pages)
    scripts = {
        path.relative_to(built).as_posix(): path.read_bytes() for path in built.rglob("*.js")
    }
    naming = {name for url in (*RELAYS, *STUN) for name in scripts if url.encode() in scripts[name]}
    # Trystero's own STUN servers. test_invitation.py checks that no connection is given them.
    assert naming <= {"net/peer/libraries.js"}
