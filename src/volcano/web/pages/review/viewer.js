/** One replay on the screen: its stage, the coach beside it, and the controls. */

import { tableUrl } from "../../net/site.js";
import { homeButton, icon, iconButton } from "../../ui/icons.js";
import { shortcutOf } from "../../ui/input/keys.js";
import { languageButton } from "../../ui/language.js";
import { build, html, render, set } from "../../ui/render.js";
import { snug } from "../../ui/snug.js";
import { soundButton } from "../../ui/sound/sound-controls.js";
import { asNamed, t, titleOf } from "../../ui/text.js";
import { namesAt } from "../shared/replay.js";
import { createPlayer } from "./player.js";

/** @import {AsAt, DrawReview, Mount} from "../../ui/stage.js" */

/** Where it has got to. `chosen` and `scroll` are the coach's.
 * @typedef {{entries: number, coachOpen: boolean, chosen: object, scroll: number}} Place */
/**
 * @typedef {object} Opened
 * @property {import("../shared/replay.js").Replay} replay
 * @property {Mount} mountStage
 * @property {DrawReview} [drawReview]
 * @property {{href: string, download: string}} source Where it can be saved from, and as what.
 * @property {string} table The code of the table to go back to, if any.
 * @property {Partial<Place>} place
 * @property {(place: Place) => void} keep
 */

/** In steps. @type {Record<string, number>} */
const SKIPS = { ArrowLeft: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity };
// Matches replay.css: with this much room the coach stands beside the board, not over it.
const ROOMY = "(min-width: 1000px) and (min-height: 560px)";

/** @param {HTMLElement} root @param {Opened} opened @param {AbortSignal} signal */
export function showReplay(root, opened, signal) {
  const { replay, mountStage, drawReview, source, table, place, keep } = opened;
  const roomy = matchMedia(ROOMY);
  const title = t("replay.title_of", { title: titleOf(replay.game) });
  const stage = build(html("div", { class: "replay-stage", id: "stage" }));
  const part = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
  let { chosen = {}, scroll = 0 } = place;
  let coachOpen = !!drawReview && (place.coachOpen ?? roomy.matches);
  /** @type {AsAt} */
  const asAt = (entry, say) => asNamed(namesAt(replay, entry), say);
  const sketchReview = () =>
    asAt(Infinity, () => drawReview?.(replay.review, goTo, asAt, chosen, choose));
  let review = sketchReview();

  const keepPlace = () => keep({ entries: player.position().entries, coachOpen, chosen, scroll });

  /** @param {object} more */
  function choose(more) {
    chosen = { ...chosen, ...more };
    review = sketchReview();
    draw();
  }

  /** @param {boolean} open */
  function showCoach(open) {
    coachOpen = open && !!drawReview;
    draw();
  }

  function uncoverStage() {
    if (roomy.matches || !coachOpen) return;
    if (part("coach").contains(document.activeElement)) part("next").focus();
    showCoach(false);
  }

  /** @param {number} entries @param {boolean} [play] */
  function goTo(entries, play) {
    uncoverStage();
    player.goTo(entries);
    if (!play) return;
    player.toggle();
    part("toggle").focus(); // so that Space pauses
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, defaultPrevented } = event;
    /** @type {Record<string, () => void>} */
    const others = { ArrowRight: player.forward, " ": player.toggle };
    const deed = key in SKIPS ? () => player.skip(SKIPS[key]) : others[key];
    // The coach scrolls by the other keys, and its chart has a slider.
    const inCoach = ["ArrowLeft", "ArrowRight"].includes(key) ? "aside input" : "aside";
    const takers = `dialog, ${inCoach}${key === " " ? ", button" : ""}`;
    const itsOwn = /** @type {Element} */ (target).closest(takers);
    if (!deed || itsOwn || defaultPrevented || !shortcutOf(event)) return;
    event.preventDefault();
    uncoverStage();
    deed();
  }

  function bar() {
    const toTable = { class: "button sand", id: "to-table" };
    const save = { class: "button round", id: "save", "aria-label": t("replay.save"), ...source };
    const toCoach = { class: "button", id: "coach-button", "aria-controls": "coach" };
    const flip = { "aria-expanded": String(coachOpen), onclick: () => showCoach(!coachOpen) };
    return html(
      "div",
      { class: "replay-bar" },
      table ? html("a", { ...toTable, href: tableUrl(table) }, t("replay.to_table")) : homeButton(),
      html("h1", { id: "title" }, title),
      soundButton(),
      languageButton(),
      html("a", save, icon("save")),
      drawReview &&
        html("button", { ...toCoach, ...flip }, icon("hint"), html("span", {}, t("replay.coach"))),
    );
  }

  function transport() {
    const [{ step, playing }, last] = [player.position(), player.lastStep];
    const toggle = playing ? "pause" : "play";
    const endsAt = (/** @type {number} */ end) => ({ "aria-disabled": String(step === end) });
    const uncovering = { onclick: uncoverStage, oninput: uncoverStage };
    return html(
      "div",
      { class: "replay-transport", dir: "ltr", ...uncovering },
      html(
        "div",
        { class: "row" },
        iconButton("back", t("replay.back"), () => player.skip(-1), endsAt(0)),
        iconButton(toggle, t(`replay.${toggle}`), player.toggle, {
          class: "button round primary",
          id: "toggle",
        }),
        iconButton("next", t("replay.next"), player.forward, { id: "next", ...endsAt(last) }),
      ),
      html("input", {
        ...{ class: "scrubber", id: "scrubber", type: "range", max: last, ".value": String(step) },
        style: `--played: ${step / (last || 1)}`,
        "aria-label": t("replay.scrub"),
        "aria-valuetext": t("replay.position", { step, last }),
        oninput: ({ target }) => player.goToStep(target.valueAsNumber),
      }),
      html("span", { class: "soft", "aria-hidden": "true" }, t("replay.count", { step, last })),
    );
  }

  function draw() {
    const { entries, jumped, caption } = player.position();
    const inert = coachOpen && !roomy.matches;
    set(stage, { "data-entries": entries, "data-jumped": jumped, inert });
    const coach = {
      ...{ class: "replay-coach reading", id: "coach", tabindex: 0, hidden: !coachOpen },
      "aria-label": t("replay.coach"),
      onscroll(/** @type {{target: Element}} */ { target }) {
        scroll = target.scrollTop;
        keepPlace();
      },
    };
    const line = snug(
      html("p", { class: "replay-caption", id: "caption", "aria-live": "polite" }, caption),
    );
    const parts = [bar(), stage, html("aside", coach, review), line, transport()];
    render(root, html("main", { key: source.href, class: "replay", id: "replay" }, parts));
    keepPlace();
  }

  document.title = title;
  document.documentElement.classList.add("boardlike");
  // A stage measures its root as it mounts.
  render(root, html("main", { key: source.href, class: "replay" }, stage));
  const player = createPlayer((own) => mountStage(stage, own, signal), replay, draw, signal);
  player.goTo(place.entries ?? 0);
  part("coach").scrollTop = scroll;
  roomy.addEventListener("change", () => showCoach(roomy.matches), { signal });
  addEventListener("keydown", onKey, { signal });
}
