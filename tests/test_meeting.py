"""Naming a site's relays and ICE servers: by `scripts/site`, and by the workflow that runs it."""

import html
import json
import os
import re
import subprocess
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from sitebuild import __main__ as command
from sitebuild.meeting import RELAYS, STUN

ROOT = Path(__file__).parents[1]
TURN = [{"urls": ["turns:[::1]:443?transport=tcp"], "username": "a", "credential": '"><b & c'}]


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Runs the command, with a build that only notes what its pages would say."""

    def build(folder, meeting):
        folder.mkdir()
        (folder / "said").write_text(f"{meeting.tag()}\n{meeting.policy()}", "utf-8")

    def run(*flags):
        result = CliRunner().invoke(command.main, [str(tmp_path / "site"), *flags])
        if result.exit_code:
            assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
            return result.output
        tag, policy = (tmp_path / "site" / "said").read_text("utf-8").splitlines()
        [content] = re.findall(r'content="([^"<>]*)"', tag)
        return json.loads(html.unescape(content)), policy.partition("connect-src ")[2].split()

    monkeypatch.setattr(command, "build", build)
    return run


def test_each_flag_replaces_its_defaults_and_the_policy_follows(site):
    usual = {"relays": [*RELAYS], "iceServers": [{"urls": [*STUN]}]}
    assert site() == (usual, ["'self'", *RELAYS])
    assert site("--ice", "[]")[0] == usual | {"iceServers": []}
    assert site("--ice", json.dumps(TURN))[0]["iceServers"] == TURN
    own = ["ws://127.0.0.1:9/a;b?c='d'", "wss://relay.test"]
    named = site(*(f"--relay={url}" for url in (*own, own[1])))
    assert named == (usual | {"relays": own}, ["'self'", "ws://127.0.0.1:9", "wss://relay.test"])


def test_a_bad_value_is_explained_and_nothing_is_built(site):
    relays = ["", "relay.test", "https://relay.test", "wss://", "wss://a.test;b", "wss://*.test"]
    relays += ["wss://a.test:0", "wss://a.test:70000", "wss://me@a.test", "wss://a.test/#b"]
    for url in relays:
        assert f"looks like wss://relay.example.org, not {url!r}" in site("--relay", url)
    faults = {
        "": "takes a list",
        "stun:a.test": "takes a list",
        '{"urls": "stun:a.test"}': "Expected `array`",
        '[{"url": "stun:a.test"}]': "unknown field `url`",
        '[{"urls": []}]': "looks like stun:",
        '[{"urls": "stun://a.test"}]': "looks like stun:",
        '[{"urls": "stun:a.test?transport=tcp"}]': "looks like stun:",
        '[{"urls": "turn:a.test", "username": "a"}]': "needs a username and a credential",
    }
    for typed, fault in faults.items():
        assert fault in site("--ice", typed), typed


@pytest.mark.tooling
def test_the_workflow_passes_on_its_variables_and_publishes_what_it_builds():
    workflow = (ROOT / ".github" / "workflows" / "pages.yml").read_text("utf-8")
    step = dedent(re.search(r"run: \|\n((?: {10}.*\n)+)", workflow)[1])
    [published] = re.findall(r"path: (\S+)", workflow)

    def words(relays="", ice=""):
        script = step.replace("scripts/site", "printf '%s\\n'")
        variables = os.environ | {"RELAYS": relays, "ICE_SERVERS": ice}
        return subprocess.check_output(["bash", "-ec", script], env=variables).decode().split("\n")

    assert words() == [published, ""]
    flags = ["--relay", "wss://a.test", "--relay", "wss://b.test/?c", "--ice", json.dumps(TURN)]
    assert words("wss://a.test\r\nwss://b.test/?c", json.dumps(TURN)) == [published, *flags, ""]
