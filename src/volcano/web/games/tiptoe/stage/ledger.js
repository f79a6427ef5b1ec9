/** The standing bid and the bids before it; while traps are hidden, what the lights mean. */

import { blinkPicture } from "../../../ui/blink/tile.js";
import { build, html, render, set } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { footprint } from "../art/pictures.js";
import { tilesOnBoard } from "./view.js";

/** @param {import("./view.js").Secret} secret */
const sample = (secret) =>
  build(html("li", {}, blinkPicture({ phase: "setup", secret }), t(`tiptoe.kind.${secret}`)));

/** @param {[number, number]} bid */
function chip([seat, count]) {
  const element = build(
    html(
      "li",
      {},
      seatMark(seat),
      html("span", { "aria-hidden": "true" }, String(count)),
      html("span", { class: "unseen" }, t("tiptoe.event.raised", { seat, count })),
    ),
  );
  element.style.setProperty("--seat", seatColour(seat));
  return element;
}

export function makeLedger() {
  const title = build(html("p", { class: "tt-caption" }));
  const chaos = sample("chaos");
  const legend = build(html("ul", { class: "tt-legend" }, sample("safe"), sample("lava"), chaos));
  const standing = build(html("div", { class: "tt-standing", "aria-hidden": "true" }));
  const trail = build(html("ol", { class: "tt-trail", "aria-label": t("tiptoe.bids") }));
  const element = build(html("div", { class: "tt-ledger" }, standing, title, trail, legend));
  let listed = "";

  /** @param {import("./view.js").Moment} moment */
  function show({ view }) {
    const { bids, round, phase } = view;
    const [seat, count] = bids.at(-1) ?? [];
    const total = tilesOnBoard(view);
    const caption = phase === "step" ? "steps" : count ? "bid" : phase === "bid" ? "open" : "round";
    const values = { seat, count, round, total, done: view.stepped.length };
    render(title, t(`tiptoe.ledger.${caption}`, values));
    title.classList.add("snug");
    title.style.cssText = String(snug(html("p", {}, title.textContent)).attributes.style);
    legend.hidden = phase !== "hide";
    chaos.hidden = !view.chaos_mode;
    standing.hidden = trail.hidden = phase === "hide" || phase === "over";
    set(element, { "data-phase": phase });
    set(trail, { "data-long": bids.length > 6 });
    const done = phase === "step" && count ? view.stepped.length / count : 0;
    standing.style.setProperty("--done", done.toFixed(3));
    if (listed === `/${bids}`) return;
    const kept = `/${bids}`.startsWith(`${listed},`) ? [...trail.children] : [];
    listed = `/${bids}`;
    if (!kept.length) trail.replaceChildren();
    trail.append(...bids.slice(kept.length).map(chip));
    if (seat === undefined) standing.replaceChildren(footprint());
    else standing.replaceChildren(build(html("b", {}, String(count))), build(seatMark(seat)));
    standing.style.setProperty("--seat", seatColour(seat ?? view.opener));
  }

  return { element, show };
}
