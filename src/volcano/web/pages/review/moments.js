/** A review's first screen: a few of one player's moments, each as a picture and a sentence. */

import { isSlip, kindOf, momentsOf, sittersAt } from "../../state/sitters.js";
import { face, figure } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { shield } from "../../ui/input/taps.js";
import { html, picture, render } from "../../ui/render.js";
import { readAloudButton } from "../../ui/sound/sound-controls.js";
import { speak } from "../../ui/sound/speech.js";
import { asNamed, t } from "../../ui/text.js";
import { messageOf } from "../../ui/toast.js";
import { coachPicture, gradeMark } from "../shared/coach-art.js";
import { bar } from "./bar.js";

/** @import {Found} from "../../net/frames.js" */
/** @import {Child} from "../../ui/render.js" */
/**
 * Each resolves once its screen has taken this one's place, or has failed to.
 * @typedef {object} Ways
 * @property {(place: number) => void} choose Another player.
 * @property {(found: Found) => Promise<unknown>} tryAgain
 * @property {(opening: "play" | "overview") => Promise<unknown>} wholeGame
 */

const CHART = picture(
  "0 0 24 24",
  `<path d="M3 3v18h18M7 15l4-6 4 4 6-8" fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>`,
  "icon",
);

/**
 * @param {HTMLElement} root
 * @param {import("./study.js").Study} study
 * @param {import("../../ui/stage.js").ReviewModule} review
 * @param {{who: number} & Ways} ways
 * @param {AbortSignal} signal
 */
export function showMoments(root, study, review, { who, choose, tryAgain, wholeGame }, signal) {
  const { sitters, findings } = study;
  const sitter = sitters[who];
  /** @type {Found[]} */
  let shown = [];
  /** Each moment's picture is sketched once. @type {Map<Found, Child>} */
  const pictures = new Map();
  /** The key of the button whose screen is on its way. */
  let opening = "";
  let problem = "";

  /** @template T @param {Found} found @param {() => T} say */
  const asThen = ({ highlight }, say) =>
    asNamed(
      sittersAt(sitters, highlight.entry).map(({ name }) => name),
      say,
    );
  /** @param {Found} found */
  function sentenceOf(found) {
    const { key, values } = found.highlight.played.why;
    return asThen(found, () => t(key, values));
  }

  /** @param {string} key @param {boolean} leads @param {() => Promise<unknown>} open */
  function way(key, leads, open) {
    async function onclick() {
      if (opening) return;
      opening = key;
      draw();
      await open();
      opening = "";
      draw();
    }
    const busy = opening === key && "true";
    return {
      type: "button",
      class: leads ? "button primary" : "button",
      "aria-busy": busy,
      onclick,
    };
  }

  /** @param {Found} found */
  function card(found) {
    const { highlight, seat_view } = found;
    const [kind, id] = [kindOf(found, sitter), `moment-${highlight.entry}`];
    if (!pictures.has(found))
      pictures.set(
        found,
        asThen(found, () => review.drawHighlight(highlight, seat_view)),
      );
    const again = way(id, found === (shown.find(isSlip) ?? shown[0]), () => tryAgain(found));
    return html(
      "li",
      { key: id, class: "moment", "data-kind": kind },
      html("div", { class: "moment-picture", dir: "ltr" }, pictures.get(found)),
      html("h3", {}, gradeMark(kind === "slip" ? "costly" : "best"), t(`replay.kind.${kind}`)),
      html("p", { id }, sentenceOf(found)),
      html(
        "button",
        { ...again, "data-try": highlight.entry, "aria-describedby": id },
        icon("undo"),
        t("replay.try_again"),
      ),
      shield(id),
    );
  }

  /** @param {import("../../state/sitters.js").Known} each @param {number} place */
  const chip = (each, place) =>
    html(
      "button",
      { type: "button", "aria-pressed": String(place === who), onclick: () => choose(place) },
      each.person ? face(each.person) : figure(each, each.seat),
      html("bdi", {}, each.name),
    );

  /** @param {number} progress */
  const thinking = (progress) =>
    html(
      "div",
      { class: "moments-progress" },
      html("label", { class: "soft", for: "progress" }, problem || t("replay.thinking")),
      html("progress", { id: "progress", ".value": progress }),
    );

  function draw() {
    if (signal.aborted) return;
    const { progress, found } = findings.of(sitter.seat);
    shown = momentsOf(found, sitter, shown);
    const isOnlyMe = sitter.you && sitters.filter(({ you }) => you).length === 1;
    const heading = t("replay.moments", { name: sitter.name, context: isOnlyMe && "you" });
    const isQuiet = progress === null && !shown.length;
    const quiet =
      sitter.you && sitter.guided.length
        ? t(`${study.game}_coach.guided`)
        : t("replay.quiet", { context: sitter.you && "you" });
    const words = () => (isQuiet ? quiet : shown.map(sentenceOf).join(" "));
    const coach = html(
      "div",
      { class: "moments-coach" },
      coachPicture(),
      isQuiet && [html("h3", {}, t("replay.quiet.title")), html("p", {}, quiet)],
    );
    const body = html(
      "div",
      { class: "moments-body reading" },
      sitters.length > 1 &&
        html(
          "div",
          { class: "moments-who", role: "group", "aria-label": t("replay.whose") },
          sitters.map(chip),
        ),
      html("h2", { tabindex: -1 }, heading),
      shown.length ? html("ul", { key: who }, shown.map(card)) : coach,
      progress !== null && thinking(progress),
      html(
        "p",
        { class: "unseen", role: "status" },
        progress === null && (isQuiet ? quiet : t("replay.finished")),
      ),
      html(
        "div",
        { class: "moments-more" },
        html(
          "button",
          { ...way("watch", isQuiet, () => wholeGame("play")), id: "watch" },
          icon("play"),
          t("replay.watch"),
        ),
        html(
          "button",
          { ...way("overview", false, () => wholeGame("overview")), id: "overview" },
          CHART,
          t("replay.overview"),
        ),
      ),
    );
    const attributes = { key: "moments", class: "moments", "data-done": progress === null };
    render(root, html("main", attributes, bar(study, readAloudButton(words, draw)), body));
  }

  async function changed() {
    const search = findings.of(sitter.seat);
    problem = search.problem ? await messageOf(search.problem) : "";
    draw();
  }

  document.documentElement.classList.remove("boardlike");
  findings.follow(sitter.seat, changed, signal);
  draw();
  if (document.activeElement === document.body)
    root.querySelector("h2")?.focus({ preventScroll: true });
  signal.addEventListener("abort", () => speak(""));
}
