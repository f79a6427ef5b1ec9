/** For a newcomer: the game's introduction, then each rule as a tip, the first time that it matters. */

import { noteTaught, wantsTips, wasIntroduced, wasTaught } from "../../../state/answers.js";
import { hasCompany, mine } from "../../../state/table.js";
import { loadStyle } from "../../../ui/assets.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { topSheet } from "../../../ui/page.js";
import { html, render } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { showIntro } from "../../shared/intro.js";

/** @import {Frame, Tips} from "../../../ui/stage.js" */

/** So long a tip stays, however quickly the others play. */
const READ_MS = 6000;
/** A move made sooner than this after it came was made without it. */
const GLANCE_MS = 1500;

/**
 * @param {string[]} mattering The most pressing first.
 * @param {(topic: string) => boolean} isKnown
 * @param {{topic: string, age: number, moved: boolean} | null} showing `moved` is whether this
 *   device has made a move since it came.
 * @returns {string | null} What to show from here on.
 */
export function dueTip(mattering, isKnown, showing) {
  const next = mattering.find((topic) => !isKnown(topic)) ?? null;
  if (!showing) return next;
  const { topic, age, moved } = showing;
  if (age < (moved ? GLANCE_MS : READ_MS)) return topic;
  return next ?? (!moved && mattering.includes(topic) ? topic : null);
}

export const prepare = () => loadStyle("pages/table/play/teaching.css");

/**
 * @param {import("../visit.js").Visit} visit
 * @param {Tips} tips
 * @param {{place: HTMLElement, say: (words: string) => void, isBusy: () => boolean}} strip
 * @param {AbortSignal} signal
 */
export function makeTeacher(visit, tips, { place, say, isBusy }, signal) {
  const { game } = visit.state.table;
  const isKnown = (/** @type {string} */ topic) => wasTaught(game, topic);
  const intro = new AbortController();
  /** @type {{topic: string, since: number, moved: boolean} | null} */
  let showing = null;
  /** @type {Frame | undefined} */
  let latest;
  /** What the stage has called for, which waits until nothing else is due. */
  let called = "";
  let introducing = false;

  /** @param {string | null} topic */
  function show(topic) {
    if (topic === (showing?.topic ?? null)) return;
    if (place.contains(document.activeElement))
      /** @type {HTMLElement | null} */ (document.querySelector(".stage"))?.focus();
    showing = topic ? { topic, since: performance.now(), moved: false } : null;
    document.documentElement.classList.toggle("tipping", !!topic);
    if (!topic) return render(place);
    draw();
    announce();
  }

  function announce() {
    if (!showing || introducing) return;
    noteTaught(game, showing.topic);
    say(t(`${game}_tips.${showing.topic}`));
  }

  function draw() {
    if (!showing || !latest) return;
    const [{ topic }, { to_act }, own] = [showing, latest.view, mine(visit.state)];
    const words = t(`${game}_tips.${topic}`);
    const seat = own.find((each) => to_act.includes(each)) ?? own[0];
    const steps = tips.PICTURES[topic](seat, latest).map((step, n) => [
      n > 0 && icon("next"),
      step,
    ]);
    const close = iconButton("close", t("common.close"), () => show(null));
    const pictures = html("span", { class: "tip-pictures", onclick: () => say(words) }, steps);
    const tip = { class: introducing ? "tip due" : "tip", "data-tip": topic };
    render(place, html("div", tip, pictures, html("p", {}, words), close));
  }

  /** Tips change only with the game, so that the board never moves under a finger at rest. */
  function choose() {
    if (!latest || signal.aborted) return;
    const mattering = tips.mattering(latest);
    const ended = !!visit.state.game?.frame.winners;
    if (ended || !wantsTips.read() || !mine(visit.state).length) return show(null);
    if (showing && mattering.includes(showing.topic)) draw();
    if (isBusy() || document.hidden || topSheet()) return;
    const seen = showing && { ...showing, age: performance.now() - showing.since };
    show(dueTip(called && !isKnown(called) ? [...mattering, called] : mattering, isKnown, seen));
  }

  /** @param {Frame} frame */
  const hasTime = ({ view }) =>
    !visit.state.table.house.turn_seconds && tips.hasTimeForIntro(view, !hasCompany(visit.state));

  /** The first tip keeps its room meanwhile, unseen, or the tap that skips would move the board. */
  async function introduce() {
    introducing = true;
    await showIntro(game, intro.signal);
    introducing = false;
    if (signal.aborted) return;
    if (showing) showing.since = performance.now();
    draw();
    if (showing) announce();
    else if (!intro.signal.aborted) say("");
  }

  signal.addEventListener("abort", () => {
    intro.abort();
    document.documentElement.classList.remove("tipping");
  });
  return {
    /** Once the stage has shown it. @param {Frame} frame */
    follow(frame) {
      if (!hasTime(frame)) intro.abort();
      else if (!latest && !wasIntroduced(game)) introduce();
      latest = frame;
      choose();
    },
    /** @param {string} topic */
    call(topic) {
      called = topic;
    },
    moved() {
      if (showing) showing.moved = true;
    },
    putAway: () => show(null),
  };
}
