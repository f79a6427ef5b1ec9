"""What keeps the frame rate, and how it is counted."""

import re

import pytest

from benchmarks.harness.frames import shown_fps
from volcano import VolcanoError
from volcano.core.text import WEB

STAGES = ("ui", "games", "toys")
SHEETS = {path: path.read_text() for stage in STAGES for path in (WEB / stage).rglob("*.css")}


def test_no_stage_selects_by_has():
    """With it, adding any element can restyle hundreds of others."""
    assert [path for path, css in SHEETS.items() if ":has(" in css] == []


def test_keyframes_change_only_what_the_compositor_can():
    blocks = re.findall(r"^@keyframes .*?^}", "".join(SHEETS.values()), re.MULTILINE | re.DOTALL)
    changed = set(re.findall(r"([\w-]+):", "".join(blocks)))
    assert {"transform", "opacity"} <= changed <= {"transform", "opacity", "scale", "translate"}


def refresh(number, state="PRESENTED_ALL", animating=True, late=False):
    report = {
        "frame_sequence": number,
        "state": f"STATE_{state}",
        "has_compositor_animation": animating,
        "has_main_animation": False,
        "has_missing_content": False,
        "affects_smoothness": late,
    }
    return {"name": "PipelineReporter", "ph": "b", "pid": 1, "args": {"frame_reporter": report}}


@pytest.mark.parametrize(
    ("middle", "fps"),
    [
        ([refresh(2), refresh(3)], 60),
        ([refresh(2, "DROPPED"), refresh(3)], 45),
        ([refresh(2, "PRESENTED_PARTIAL", late=True), refresh(3)], 45),
        ([], 30),
        ([refresh(2, "NO_UPDATE_DESIRED", animating=False)], 60),
    ],
    ids=["smooth", "dropped", "late", "unreported", "still"],
)
def test_a_frame_counts_only_if_it_reached_the_screen_in_time(middle, fps):
    assert shown_fps([refresh(1), *middle, refresh(4)]) == fps


@pytest.mark.parametrize(("after", "fps"), [("NO_UPDATE_DESIRED", 60), ("PRESENTED_ALL", 30)])
def test_a_gap_is_lost_unless_there_was_nothing_to_draw_on_either_side(after, fps):
    assert shown_fps([refresh(1, "NO_UPDATE_DESIRED"), refresh(4, after)]) == fps


def test_a_trace_with_no_animation_proves_nothing():
    with pytest.raises(VolcanoError, match="no animation"):
        shown_fps([refresh(1, animating=False)])
