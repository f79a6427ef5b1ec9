/** How the team is doing: totems home, the pile, and what each face-up obstacle still needs. */
import { build, html, render, set } from "../../../ui/render.js";
import { t, withCommas } from "../../../ui/text.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { cardBackArt, shortcutBadge, threatArt } from "../art/marks.js";
import { obstacleArt } from "../art/tiles.js";
import { describeNeeds, holdersOf } from "./names.js";
import { cardFace, cardName, needChips, redrawEach } from "./parts.js";

/** @typedef {import("./shapes.js").Shown} Shown */

export function createBriefing() {
  const progress = build(html("span", { class: "isle-progress", role: "img" }));
  const pileSize = build(html("span"));
  const pile = build(html("span", { class: "isle-pile", role: "img" }, cardBackArt(), pileSize));
  const obstacles = build(html("div", { class: "isle-obstacles" }));
  const key = build(
    html(
      "p",
      { class: "isle-key", "aria-hidden": "true" },
      html("span", {}, html("i"), t("island.key.free")),
      html("span", {}, shortcutBadge(), t("island.key.shortcut")),
      html("span", {}, threatArt(), t("island.key.threatened")),
    ),
  );
  const price = build(
    html(
      "p",
      { class: "isle-price", "aria-hidden": "true" },
      html("i"),
      cardFace("shortcut"),
      html("span", {}, t("island.key.shortcut")),
    ),
  );
  /** A small screen has room for one obstacle: the last that anyone turned up or asked about. */
  let featured = "";

  /** @param {Shown} shown @param {import("./shapes.js").Site} site */
  function entry(shown, { obstacle, needs }) {
    const label = withCommas([
      t("island.place", { context: "obstacle", obstacle }),
      describeNeeds(shown, needs),
    ]);
    return build(
      html(
        "div",
        { class: "isle-obstacle", role: "img", "aria-label": label, title: label },
        html("span", { class: "isle-tile" }, obstacleArt(obstacle)),
        ...needChips(shown, needs).map((chip, slot) =>
          build(html("span", { class: "isle-tool" }, cardName(needs[slot]), chip)),
        ),
      ),
    );
  }

  /** @param {Shown} shown */
  function paint(shown) {
    const { enshrined } = shown;
    set(progress, { "aria-label": t("island.progress", { count: enshrined.length }) });
    // Where more than four are buried, a later one stands in for one that is still out.
    const later = enshrined.filter((totem) => totem > 3);
    const totems = [0, 1, 2, 3].map((place) => {
      const totem = enshrined.includes(place) ? place : later.shift();
      return { totem: totem ?? place, home: totem !== undefined };
    });
    redrawEach(progress, totems, ({ totem, home }) =>
      totemPicture(totem, home ? undefined : "isle-lost"),
    );
    set(pile, { "aria-label": t("island.pile", { count: shown.pile }) });
    render(pileSize, String(shown.pile));
    const open = shown.sites
      .filter((site) => site.obstacle && !site.mystery)
      .sort((one, other) => Number(other.space === featured) - Number(one.space === featured));
    const goal = shown.result ? "over" : shown.carried.flat().length ? "deliver" : "explore";
    obstacles.classList.toggle("none", !open.length);
    const notes = open.map((site) => ({
      site,
      holders: site.needs.map((card) => holdersOf(shown, card)),
    }));
    redrawEach(
      obstacles,
      /** @type {(string | (typeof notes)[0])[]} */ (open.length ? notes : [goal]),
      (note) =>
        typeof note === "string"
          ? build(html("p", { class: "isle-goal" }, t("island.goal", { context: goal })))
          : entry(shown, note.site),
    );
  }

  return {
    progress,
    pile,
    obstacles,
    key,
    price,
    paint,
    /** @param {string} space */
    feature(space) {
      featured = space;
    },
  };
}
