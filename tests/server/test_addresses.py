"""An address that is nearly right reaches its table or its page, or offers a way on."""

import re
from urllib.parse import urljoin

from volcano.rooms.limits import Limits

# As a browser behind a proxy has it. Nothing is ever sent there.
PUBLIC = "https://example.test/games/"

MEANT = {
    "t/BCD34": [
        *("BCD34", "bcd34", "BCD34/", "/BCD34", "BCD%2034", "%20b-c-d-3-4%20", "BCD34%E2%80%8B"),
        *("BCD34.", "BCD34),", "BCD34!%20See%20you", "BCD34%E3%80%82", "%EF%BC%A2CD34"),
        *("T/BCD34", "t/bcd34", "t/BCD34.", "t/BCD34/", "t//BCD34", "tBCD34", "t.bcd34"),
        *("t%20BCD34", "t%5CBCD34", "table/BCD34", "tables/bcd34/", "join/BCD34", "BCD34.html"),
        *("t/BCD34/index.html", "t/BCD34/more/and/more", "games/t/BCD34", "t/BCD34%20on%20tv"),
        *("?table=BCD34", "?code=bcd34", "?BCD34", "index.html?table=BCD34", "join?code=BCD34"),
        *("t?table=BCD34", "t/?BCD34", "t/index.html?table=BCD34", "t/https://host/t/BCD34"),
    ],
    "t/BCD34?from=chat": ["bcd34?from=chat"],
    "tv/BCD34": ["TV/BCD34", "tv/bcd34/", "tvBCD34", "tv/?table=BCD34", "?tv=BCD34", "BCD34/tv"],
    "editor.html": ["editor", "Editor/", "EDITOR.HTML", "editor.htm", "editor.html/", "a/editor."],
    "guide.html": ["guide", "guide/"],
    "replay.html?table=BCD34&game=1": ["replay?table=BCD34&game=1"],
    "": ["index", "INDEX.HTML", "/", "index.html/", "!"],
}
NOWHERE = ["t", "t/", "tv", "tv/", "join", "BCD3", "BCD30", "pages/", "a/b/c.html", "https://x"]
NOWHERE += ["%00x", "a%2Fb", "%FFx", "%7Broot%7D", "%3Cscript%3E", "x" * 5000]


def test_near_misses_lead_on_under_any_prefix_and_the_rest_are_told_so(site):
    def get(typed):
        return site.http.get(site.url + typed)

    for meant, misses in MEANT.items():
        assert get(meant).status_code == 200
        for typed in misses:
            sent_to = get(typed).headers.get("location", "nowhere")
            # urljoin drops an empty segment, which a browser counts.
            base = re.sub(r"(?<=/)/", "_/", f"/{typed}")[1:]
            assert urljoin(f"{PUBLIC}./{base}", sent_to) == PUBLIC + meant, typed
    for typed in NOWHERE:
        answer = get(typed)
        [script] = re.findall(r'"([./]+pages/lost/page\.js)"', answer.text)
        assert (answer.status_code, script.count("../")) == (404, typed.count("/")), typed
    for exact in ("index.html", "?now=daily", "?utm_source=BCD34", "replay.html?table=BCD34"):
        assert get(exact).status_code == 200
    for asset in ("missing.js", "BCD34.png", "t/BCD34/app/boot.js", "text/xx/home.json"):
        assert (get(asset).status_code, get(asset).text) == (404, "Not Found")
    assert get("net/frames.d.ts").status_code == 404
    assert get("api/v1/BCD34").json()["error"]["code"] == "no_route"
    assert site.http.post("BCD34").status_code == 405


def test_a_near_miss_tells_a_guesser_nothing_and_leads_to_the_same_limit(new_site):
    site = new_site(limits=Limits(wrong_codes_per_minute=1))
    real = site.create("island", [None]).code
    made_up = real[:4] + ("B" if real[4] != "B" else "C")
    for shape in ("{}", "t/{}.", "?table={}"):
        one, other = (
            site.http.get(shape.format(code), follow_redirects=True) for code in (real, made_up)
        )
        assert [step.status_code for step in (*one.history, *other.history)] == [307, 307]
        assert one.content == other.content
    answers = [site.http.get(f"api/v1/tables/{code}").status_code for code in (made_up, real)]
    assert answers == [404, 429]
