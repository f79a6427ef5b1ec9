/** One replay on the screen: its stage, the coach beside or below it, and the controls. */

import { iconButton } from "../../ui/icons.js";
import { shortcutOf } from "../../ui/input/keys.js";
import { build, html, render, set } from "../../ui/render.js";
import { snug } from "../../ui/snug.js";
import { soundButton } from "../../ui/sound/sound-controls.js";
import { asNamed, t } from "../../ui/text.js";
import { lastView, loadReview, loadStage, namesAt, replayOf } from "../shared/replay.js";
import { bar } from "./bar.js";
import { createPlayer } from "./player.js";

/** @import {AsAt, DrawReview, Mount} from "../../ui/stage.js" */

/** Where it has got to. `chosen` and `scroll` are the coach's.
 * @typedef {{entries: number, chosen: object, scroll: number}} Place */
/**
 * @typedef {object} Opened
 * @property {import("../shared/replay.js").Replay} replay
 * @property {Mount} mountStage
 * @property {DrawReview} [drawReview]
 * @property {import("./study.js").Study} study
 * @property {Partial<Place>} place
 * @property {"play" | "overview"} [opening] Whether it opens playing, or with the coach in sight.
 * @property {() => void} [back] To the moments, if the game has a coach.
 * @property {(place: Place) => void} keep
 */

/** In steps. @type {Record<string, number>} */
const SKIPS = { ArrowLeft: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity };
// Matches replay.css: with this much room the coach stands beside the board, not below it.
const ROOMY = "(min-width: 1000px) and (min-height: 560px)";

/** @type {WeakMap<object, import("../shared/replay.js").Replay>} */
const replays = new WeakMap();

/** @param {import("./study.js").Study} study */
export async function loadReplay(study) {
  const replay = replays.get(study) ?? (await replayOf(study.record));
  replays.set(study, replay);
  const [mountStage, coach] = await Promise.all([
    loadStage(replay.game, lastView(replay)),
    replay.review ? loadReview(replay.game) : null,
  ]);
  return { replay, mountStage, drawReview: coach?.drawReview };
}

/** @param {HTMLElement} root @param {Opened} opened @param {AbortSignal} signal */
export function showReplay(root, opened, signal) {
  const { replay, mountStage, drawReview, study, place, opening, back, keep } = opened;
  const roomy = matchMedia(ROOMY);
  const look = drawReview ? "replay coached" : "replay";
  const stage = build(html("div", { class: "replay-stage", id: "stage" }));
  const part = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
  let { chosen = {}, scroll = 0 } = place;
  /** @type {AsAt} */
  const asAt = (entry, say) => asNamed(namesAt(replay, entry), say);
  const sketchReview = () =>
    asAt(Infinity, () => drawReview?.(replay.review, goTo, asAt, chosen, choose));
  let review = sketchReview();

  const keepPlace = () => keep({ entries: player.position().entries, chosen, scroll });

  /** @param {object} more */
  function choose(more) {
    chosen = { ...chosen, ...more };
    review = sketchReview();
    draw();
  }

  /** @param {{target: Element}} event */
  function onscroll({ target }) {
    scroll = target.scrollTop;
    keepPlace();
  }

  function backToStage() {
    if (roomy.matches) return;
    if (part("coach")?.contains(document.activeElement)) part("next").focus();
    part("replay").scrollTop = 0;
  }

  /** @param {number} entries @param {boolean} [play] */
  function goTo(entries, play) {
    backToStage();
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
    backToStage();
    deed();
  }

  function transport() {
    const [{ step, playing }, last] = [player.position(), player.lastStep];
    const toggle = playing ? "pause" : "play";
    const endsAt = (/** @type {number} */ end) => ({ "aria-disabled": String(step === end) });
    return html(
      "div",
      { class: "replay-transport", dir: "ltr" },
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
    set(stage, { "data-entries": entries, "data-jumped": jumped });
    const coach = { class: "replay-coach reading", id: "coach", tabindex: 0, onscroll };
    const aside =
      drawReview && html("aside", { ...coach, "aria-label": t("replay.coach") }, review);
    const line = snug(
      html("p", { class: "replay-caption", id: "caption", "aria-live": "polite" }, caption),
    );
    const toMoments =
      back && iconButton("star", t("replay.to_moments"), back, { id: "to-moments" });
    const parts = [bar(study, [toMoments, soundButton()]), stage, line, transport(), aside];
    render(
      root,
      html("main", { key: study.save.href, class: look, id: "replay", onscroll }, parts),
    );
    keepPlace();
  }

  document.documentElement.classList.add("boardlike");
  // A stage measures its root as it mounts.
  render(root, html("main", { key: study.save.href, class: look }, stage));
  const player = createPlayer((own) => mountStage(stage, own, signal), replay, draw, signal);
  player.goTo(place.entries ?? 0);
  (roomy.matches && drawReview ? part("coach") : part("replay")).scrollTop = scroll;
  if (opening === "overview") part("coach")?.scrollIntoView();
  if (opening === "play") goTo(0, true);
  addEventListener("keydown", onKey, { signal });
}
