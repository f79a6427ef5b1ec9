"""Names and chat stay text: shown as they are, or refused."""

import pytest

from volcano.rooms.refusal import Refusal
from volcano.rooms.table.words import likeness, tidy_chat, tidy_name

KEPT = [
    "👨‍👩‍👧‍👦",
    "❤️",
    "مريم",
    "שרה",
    "<img src=x>",
    "'); DROP TABLE--",
    "{seat:seat}",
    "%s\\1",
    "မြို့",
]
REFUSED = {
    "": "blank",
    " \t\n": "blank",
    "\u200b\u3164\u2800": "blank",
    "\u0301\ufe0f": "blank",
    "a\x00": "bad_text",
    "\x1b[2J": "bad_text",
    "\u202eevil": "bad_text",
    "\u2067evil": "bad_text",
    "a\uffff": "bad_text",
    "\ud83d": "bad_text",
    "Z" + "\u0336" * 15: "bad_text",
    "Z" + "\u0336\u200d" * 9: "bad_text",
    "x" * 141: "too_long",
}


@pytest.mark.parametrize("tidy", [tidy_name, tidy_chat])
def test_text_is_kept_or_refused_with_a_reason(tidy):
    assert [tidy(text) for text in KEPT] == KEPT
    assert tidy("  Zoe\u0308 \n\u2028 B ") == "Zoë B"
    for text, reason in REFUSED.items():
        with pytest.raises(Refusal) as refused:
            tidy(text)
        assert refused.value.code.endswith(reason), ascii(text)


def test_names_that_look_alike_count_as_the_same():
    twins = ["Ann", "ANN", "A nn", "An\u200bn", "\uff21nn", "Ann\ufe0f", "A\u034fnn"]
    assert len(set(map(likeness, twins))) == 1
    assert likeness("Anne") != likeness("Ann")


def test_hostile_looking_text_hurts_no_other_player_and_no_restart(gather):
    party = gather("tiptoe", 2, start=False, blinks=2)
    host, guest = party.people
    mine = party.seat_id(1)
    assert guest.refusal("edit", seat_id=mine, name="player\u200b 1") == "name_taken"
    for text in [*REFUSED, *KEPT]:
        party.site.advance(1000)
        refusals = guest.refusal("edit", seat_id=mine, name=text), guest.refusal("chat", text=text)
        assert [refusal is None for refusal in refusals] == [text in KEPT] * 2, ascii(text)
    host.ask("start", after=0)
    party.play_out()
    party.restart()
    table = party.bring_back(host).table
    assert [line["text"] for line in table["chat"]] == KEPT
    record = party.site.http.get(f"api/v1/tables/{party.code}/games/1/record").json()
    assert record["names"] == ["Player 1", KEPT[-1]]


def test_bytes_that_are_not_utf8_get_a_sentence(gather):
    party = gather("tiptoe", 2)
    broken = b'{"type": "chat", "id": "\xc3\xa9", "text": "\xff\xed\xa0\xbd"}'
    for as_text in (True, False):
        party.people[0].socket.send(broken, text=as_text)
        answer = party.people[0].read()
        assert (answer["id"], "broken Unicode" in answer["error"]["message"]) == ("é", True)
    assert "broken Unicode" in party.site.http.post("api/v1/tables", content=broken).text
