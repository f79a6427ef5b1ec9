"""The wheel, installed away from the checkout, is the whole product."""

import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from volcano.server.sending import as_sent

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src" / "volcano"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    build = ["build", "--no-isolation", "--outdir", folder, ROOT]  # the wheel, by way of the sdist
    subprocess.run([sys.executable, "-m", *build], check=True, capture_output=True)
    install = ["pip", "install", "--no-deps", "--no-index", "--no-compile"]
    command = [sys.executable, "-m", *install, "--target", folder / "site", *folder.glob("*.whl")]
    subprocess.run(command, check=True, capture_output=True)
    return folder / "site"


def files_in(folder):
    """Less the declarations, which only the type checker reads."""
    found = (
        path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )
    return {path.relative_to(folder).as_posix() for path in found if path.suffix != ".ts"}


def test_the_wheel_holds_every_file(installed):
    assert files_in(installed / "volcano") == files_in(SOURCE)


def test_the_installed_command_serves_both_games_with_all_their_files(installed, tmp_path):
    environment = os.environ | {"PYTHONPATH": str(installed)}
    where = [sys.executable, "-c", "import volcano; print(volcano.__file__)"]
    assert str(installed) in subprocess.check_output(where, env=environment, text=True)
    command = [installed / "bin" / "volcano", "--no-browser", "--port=0", f"--data={tmp_path}"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().split()[-1]
            plain = {"accept-encoding": "identity"}  # Brotli would take most of the time
            with httpx.Client(base_url=url, headers=plain, trust_env=False) as http:
                for name in files_in(SOURCE / "web") - {"app/entry.html"}:  # that is at each page
                    assert http.get(name).content == as_sent(SOURCE / "web" / name), name
                for game in ("tiptoe", "island"):
                    asked = {"game": game, "seats": [{}, {"bot": "expert"}], "start": True}
                    code = http.post("api/v1/tables", json=asked).json()["code"]
                    assert http.get(f"api/v1/tables/{code}").json()["status"] == "playing"
                    assert "pages/table/page.js" in http.get(f"t/{code}").text
        finally:
            server.terminate()


def test_playing_needs_none_of_the_extras(installed):
    script = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "scipy", "matplotlib", "pettingzoo", "pyspiel"]))
import volcano
for game, players in ("tiptoe", 2), ("tiptoe", 3), ("island", 4):
    bots = [volcano.bot(game, "expert", seed) for seed in range(players)]
    print(volcano.play_out(volcano.new(game, players=players, seed=1), bots))
"""
    environment = os.environ | {"PYTHONPATH": str(installed)}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.count("Outcome") == 3
