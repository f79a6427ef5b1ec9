"""Reviews and practice over HTTP. The coach works in another process."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.support.site import RECORDS
from volcano.rooms.limits import RECORD_BYTES
from volcano.rooms.reviews import MOST_COACHED
from volcano.server import gate, trial_process

TIPTOE, ISLAND = (
    json.loads((RECORDS / f"{name}.json").read_text())
    for name in ("tiptoe-three-players", "island-won")
)
FINDINGS = "review?seat=0&after=0"


def post(site, path, body, **headers):
    return site.http.post(f"api/v1/{path}", json=body, headers=headers, timeout=60).json()


def test_a_refusal_comes_back_from_the_coachs_process_and_leaves_it_running(site):
    pauses = [{"do": "pause", "at": 0}, {"do": "resume", "at": 0}] * (MOST_COACHED // 2)
    endless = ISLAND | {"log": [ISLAND["log"][0], {"do": "start", "at": 0}, *pauses]}
    assert not post(site, "review", endless)["coached"]
    assert post(site, FINDINGS, endless)["error"]["code"] == "no_coach"
    for path, record, cause in [
        ("review?seat=3&after=0", TIPTOE, "faults.seat.none"),
        (FINDINGS, TIPTOE | {"log": TIPTOE["log"][3:]}, "faults.entry.wrong"),
    ]:
        assert post(site, path, record)["error"]["values"]["cause"]["key"] == cause
    assert "progress" in post(site, FINDINGS, TIPTOE)


def test_they_are_limited_like_other_uploads(new_site, monkeypatch):
    monkeypatch.setattr(trial_process, "_new_process", ThreadPoolExecutor)
    monkeypatch.setattr(gate, "SPELLS_PER_MINUTE", 1)
    site = new_site()
    assert "progress" in post(site, FINDINGS, TIPTOE)
    assert post(site, FINDINGS, TIPTOE)["error"]["code"] == "too_fast"

    seats = [{"name": "Me"}, {"bot": "rookie"}, {"bot": "rookie"}]
    asked = {"record": TIPTOE, "entry": 3, "seats": seats}
    assert site.entries(post(site, "practice", asked)["code"]) == 3
    too_large = asked | {"action": {"do": "x" * RECORD_BYTES}}
    assert post(site, "practice", too_large)["error"]["code"] == "too_large"
    for path, body in (("practice", asked), ("review", TIPTOE)):
        answer = post(site, path, body, origin="https://elsewhere.test")
        assert answer["error"]["code"] == "bad_origin"
