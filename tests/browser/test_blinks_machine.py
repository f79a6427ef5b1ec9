"""The facts of a real Blink, checked on the tiles' own program."""

import pytest

from tests.browser.tiptoe_table import stop_clock

# `row(n)` lays n fresh tiles west to east, on seeded chance.
BENCH = """async () => {
  const { Blink } = await import("./blinks/machine.js");
  const { connect } = await import("./blinks/hex.js");
  let seed = 7;
  const seeded = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  window.line = (tiles) => connect(tiles.map((blink, q) => ({ blink, cell: { q, r: 0 } })));
  window.row = (length, random = seeded) => {
    const tiles = Array.from({ length }, () => new Blink(() => {}, random));
    line(tiles);
    return tiles;
  };
}"""
SPREAD = 200


@pytest.fixture
def bench(new_page, site):
    page = new_page()
    stop_clock(page)
    page.goto(f"{site.url}api/v1/health")
    page.evaluate(BENCH.replace("./", site.url))
    return page


def after(bench, script, ms=SPREAD):
    bench.evaluate(f"() => {{ {script} }}")
    bench.clock.run_for(ms)
    return bench.evaluate("tiles.map((tile) => tile.look)")


def each(looks, field):
    return [look.get(field) for look in looks]


def test_a_round_of_gestures_spreads_phases_and_nothing_else(bench):
    looks = after(
        bench,
        "tiles = [...row(4), ...row(1)]; tiles[1].click(); tiles[2].click(); tiles[2].click()",
    )
    assert each(looks, "secret") == ["safe", "lava", "safe", "safe", "safe"]

    looks = after(bench, "tiles[3].click(); tiles[0].doubleClick()", ms=0)
    assert each(looks, "phase") == ["hidden", "setup", "setup", "setup", "setup"]
    looks = after(bench, "tiles[0].tripleClick()")
    assert each(looks, "phase") == ["hidden"] * 4 + ["setup"]
    assert each(looks[:4], "secret") == [None] * 4

    looks = after(bench, "tiles[0].click()")
    assert each(looks[:4], "dimmed") == [True, False, False, False]

    looks = after(bench, "tiles[1].click()")
    assert each(looks, "phase") == ["erupting"] * 4 + ["setup"]
    assert each(looks[:4], "sprung") == [False, True, False, False]
    assert each(after(bench, "tiles[3].click()")[:4], "sprung") == [False, True, False, False]

    looks = after(bench, "tiles[2].doubleClick()")
    assert each(looks, "secret") == ["safe", "lava", "safe", "lava", "safe"]
    assert each(after(bench, "tiles[0].doubleClick()")[:4], "dimmed") == [False] * 4


def test_greens_span_their_hues_whatever_the_secret_and_chaos_settles_at_each_hide(bench):
    found = bench.evaluate(
        """() => {
          const hidden = (prepare) => {
            let state = 1;
            const [tile] = row(1, () => (state = (state * 48271) % 2147483647) / 2147483647);
            prepare(tile);
            tile.doubleClick();
            return tile.look;
          };
          const [tile] = row(1);
          const [hues, fates, secrets] = [[], [], new Set()];
          tile.tripleClick();
          for (let round = 0; round < 400; round++) {
            tile.doubleClick();
            hues.push(...tile.look.hues);
            tile.click();
            fates.push(tile.phase === "erupting");
            tile.doubleClick();
            secrets.add(tile.look.secret);
          }
          tile.tripleClick();
          return {
            alike: [() => {}, (t) => t.click(), (t) => t.tripleClick()].map(hidden),
            hues, fates, secrets: [...secrets, tile.look.secret],
          };
        }"""
    )
    assert found["alike"] == [found["alike"][0]] * 3
    assert set(found["hues"]) == set(range(79, 125))
    assert 170 < sum(found["fates"]) < 230
    assert found["secrets"] == ["chaos", "lava" if found["fates"][-1] else "safe"]


ERUPT = "tiles[0].click(); for (const t of tiles) t.enter('hidden'); tiles[0].click()"


def test_lava_creeps_only_to_faces_with_exactly_one_lava_neighbour(bench):
    def lava(script="", ms=500):
        looks = after(bench, script, ms)
        return ["".join("#" if hot else "." for hot in look["lava"]) for look in looks]

    # Chance of 0: every beat takes 500 ms and every face at risk turns. Face 0 looks east.
    assert lava(f"tiles = row(2, () => 0); {ERUPT}", ms=499) == ["######", "......"]
    assert lava(ms=100) == ["######", "...#.."]
    assert lava() == ["######", "..###."]
    assert lava() == ["######", ".#####"]
    assert lava(ms=10_000) == ["######", ".#####"]


def test_a_face_at_risk_turns_one_time_in_three_within_a_second(bench):
    bench.evaluate(
        f"() => {{ pairs = Array.from({{ length: 300 }}, () => row(2));"
        f"for (tiles of pairs) {{ {ERUPT}; tiles[1].enter('erupting') }} }}"
    )
    turned = "pairs.filter(([, tile]) => tile.look.lava[3]).length"
    bench.clock.run_for(499)
    assert bench.evaluate(turned) == 0
    bench.clock.run_for(501)
    assert 80 < bench.evaluate(turned) < 120


def test_any_clusters_pack_into_one_board_without_overlap(bench, site):
    faults = bench.evaluate(
        """async (site) => {
          const { pack } = await import(`${site}tiptoe/packing.js`);
          const { clusterCells, keyOf, plus } = await import(`${site}blinks/hex.js`);
          const { clustersOf } = await import(`${site}blinks/box/floor.js`);
          const tables = [[1, 1], [4, 4], [0, 1, 1], [0, 0, 3, 0, 2], [4, 3, 2, 1, 0, 1]];
          tables.push(Array(6).fill(4));
          return tables.flatMap((sizes) => [0.6, 1.2, 2.4].filter((aspect) => {
            const cells = pack(sizes, aspect).flatMap((origin, seat) =>
              clusterCells(sizes[seat]).map((cell) => plus(origin, cell)));
            const overlaps = new Set(cells.map(keyOf)).size !== sizes.reduce((a, b) => a + b);
            return overlaps || clustersOf(cells.map((cell) => ({ cell }))).length !== 1;
          }).map((aspect) => [sizes, aspect]));
        }""",
        site.url,
    )
    assert faults == []


@pytest.mark.parametrize(
    ("one", "other", "both"),
    [
        ("setup", "hidden", "hidden"),
        ("hidden", "erupting", "erupting"),
        ("erupting", "setup", "setup"),
    ],
)
def test_clusters_in_different_phases_agree_once_they_touch(bench, one, other, both):
    apart = f"""tiles = [...row(2), ...row(2)];
      tiles.forEach((tile, n) => {{
        for (const phase of ["hidden", n < 2 ? "{one}" : "{other}"]) tile.enter(phase);
      }})"""
    assert each(after(bench, apart, ms=1000), "phase") == [one, one, other, other]
    assert each(after(bench, "line(tiles)", ms=1000), "phase") == [both] * 4
