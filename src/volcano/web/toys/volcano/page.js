/** The volcano alone: a stand-in for the board game's electronic timer. */

import { prepared } from "../../ui/assets.js";
import { stayAwake } from "../../ui/awake.js";
import { homeButton, icon, iconButton } from "../../ui/icons.js";
import { GUARD_MS } from "../../ui/input/taps.js";
import { languageButton } from "../../ui/language.js";
import { animate, makeTimer } from "../../ui/motion.js";
import { printLink } from "../../ui/print/link.js";
import { html, render, set } from "../../ui/render.js";
import { askFirst } from "../../ui/sheet.js";
import { playSound, soundPrompt } from "../../ui/sound/sound.js";
import { soundButton } from "../../ui/sound/sound-controls.js";
import { clockText, loadText, t } from "../../ui/text.js";
import { erupt } from "../../ui/volcano/blast.js";
import { die } from "../../ui/volcano/die.js";
import { createDrums } from "../../ui/volcano/drums.js";
import { totemPicture } from "../../ui/volcano/figures.js";
import { pressOrHold } from "../../ui/volcano/hold.js";
import { heat, mountain } from "../../ui/volcano/mountain.js";
import { imprison, pulse, rollDie, taunt } from "../../ui/volcano/scenes.js";
import { switchOnSound, totemSound } from "../../ui/volcano/sounds.js";
import { inLastMinute, PACES } from "./clock.js";
import { islePicture, shrinePicture } from "./isle.js";
import { drumsOnly, keepToy, storedToy, watchToy } from "./memory.js";
import { answeredPace, keepPace, paceQuestion } from "./pace.js";
import {
  canPlace,
  canRedo,
  canUndo,
  DIE,
  place,
  press,
  read,
  redo,
  reset,
  SLOTS,
  scenesBetween,
  start,
  UNUSED,
  undo,
  untilNextSecond,
} from "./toy.js";

/** @import {Personal} from "../../state/games.js" */
/** @import {Reading, Scene, Toy} from "./toy.js" */

/** @type {Record<string, import("../../ui/volcano/mountain.js").State>} */
const LOOKS = { off: "asleep", won: "caged", lost: "erupted" };

export const STYLES = ["ui/volcano/mountain.css", "toys/volcano/page.css"];

/** @param {string} game The one that it is for.
 * @param {Promise<{about: import("../../state/games.js").About}>} described Its about.js. */
export async function load(game, described) {
  const [{ about }] = await Promise.all([described, loadText("volcano")]);
  return { game, question: /** @type {Personal} */ (about.personal?.pace) };
}

/** @param {Toy} toy */
const readNow = ({ log }) => read(log, Date.now(), answeredPace() ?? undefined);

/** A double tap takes back one totem, not two. @param {() => void} action */
function once(action) {
  let last = Number.NEGATIVE_INFINITY;
  return () => {
    if (performance.now() - last >= GUARD_MS) action();
    last = performance.now();
  };
}

/** @param {() => void} confirmed */
function confirmReset(confirmed) {
  const time = readNow(UNUSED).clock.remaining;
  const say = (/** @type {string} */ key) => t(`volcano.reset.${key}`, { time });
  askFirst(say("title"), say("detail"), [say("no"), "sand"], [say("yes"), "primary", confirmed]);
}

/** @param {Reading} reading */
function plaque({ clock: { remaining, pauseLeft: left } }) {
  const hidden = drumsOnly.read();
  const timer = { class: "plaque-time", id: "time", role: "timer", hidden };
  return html(
    "div",
    { class: "plaque" },
    html("p", { ...timer, "aria-label": t("volcano.time_left") }, clockText(remaining)),
    hidden && html("p", { class: "plaque-words" }, t("volcano.listen")),
    html("p", { class: "plaque-note" }, !!left && t("volcano.pause_left", { left })),
  );
}

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} loaded @param {AbortSignal} signal */
export function mount(root, { game, question }, signal) {
  const stored = storedToy();
  let toy = stored ?? UNUSED;
  let shown = readNow(toy);
  let news = stored ? "" : t("volcano.forgotten");
  let face = "5";
  const timer = makeTimer(signal);
  const isSavedCopy = document.querySelector("script[data-section]") !== null;
  const [ground, prompt] = [islePicture(), toy.log.length > 0 && soundPrompt()];
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (root.querySelector(selector));
  const heatNow = () => heat(shown.clock.remaining, PACES[shown.pace]);
  const playDrums = createDrums(heatNow, () => pulse(part(".mountain")), signal);
  const isUnstarted = () => shown.phase === "off" || shown.phase === "waiting";
  const [undoOnce, redoOnce] = [undo, redo].map((deed) => once(() => change(deed)));

  /** @type {Record<Scene, () => unknown>} */
  const scenes = {
    switched_on: () => playSound(switchOnSound),
    placed() {
      playSound(totemSound);
      const totem = root.querySelectorAll(".shrine-totem")[shown.filled[shown.filled.length - 1]];
      const transform = ["translateY(-60%) scale(2)", "scale(.9)", "none"];
      animate(totem, { transform }, { duration: 450 });
      animate(part("#time"), { scale: [1.3, 1] }, { duration: 450 });
    },
    won: () => imprison(part(".mountain")),
    taunted: () => taunt(part(".mountain")),
    erupted: () => erupt(part(".mountain")),
  };

  function update() {
    if (signal.aborted) return;
    const before = shown;
    shown = readNow(toy);
    if (shown.phase !== before.phase) news = "";
    draw();
    for (const scene of scenesBetween(before, shown)) scenes[scene]();
    const due = untilNextSecond(shown);
    playDrums(shown.phase === "running");
    stayAwake(due !== null);
    if (due === null) timer.stop();
    else timer.start(update, due);
  }

  /** @param {string} words */
  function say(words) {
    news = words;
    update();
  }

  /** @param {(toy: Toy, now: number) => Toy} deed */
  function change(deed) {
    const next = deed(toy, Date.now());
    if (next === toy) return;
    toy = next;
    keepToy(toy);
    say("");
  }

  /** @param {number} slot */
  function placeTotem(slot) {
    change((before, now) => place(before, now, slot));
    if (!shown.filled.includes(slot)) say(t("volcano.not_running"));
  }

  function pressTiki() {
    update();
    if (shown.phase === "won" || shown.phase === "lost") askToReset();
    else if (shown.phase === "waiting") change((before, now) => start(before, now, shown.pace));
    else change(press);
  }

  /** An answer switches the volcano on, and leaves the start until the board is ready.
   * @param {string} pace */
  function choosePace(pace) {
    keepPace(pace, question);
    if (shown.phase === "off") change(press);
    else update();
  }

  /** A game under way is paused and asked about first, so that a stray finger destroys nothing. */
  function askToReset() {
    if (signal.aborted) return;
    update();
    if (isUnstarted()) return change(reset);
    if (shown.phase === "running") change(press);
    confirmReset(() => change(reset));
  }

  async function roll() {
    const rolled = DIE[Math.floor(Math.random() * DIE.length)];
    face = rolled;
    say("");
    await rollDie(part(".die"));
    say(t("volcano.rolled", { face: rolled, context: rolled }));
  }

  const save = () =>
    prepared(import("./onefile.js"))
      .then(({ saveAsOneFile }) => saveAsOneFile("volcano.html", STYLES, `games/${game}/about.js`))
      .then(
        () => say(t("volcano.saved")),
        () => say(t("volcano.not_saved")),
      );

  function bar() {
    const hidden = drumsOnly.read();
    function flip() {
      drumsOnly.write(!hidden);
      update();
    }
    const tools = [
      iconButton("eye", t("volcano.drums_only"), flip, { "aria-pressed": String(hidden) }),
      soundButton(),
      languageButton(),
      !isSavedCopy && printLink(game, t("volcano.print")),
      !isSavedCopy && iconButton("save", t("volcano.save"), save),
    ];
    return html(
      "div",
      { class: "toy-bar" },
      !isSavedCopy && homeButton(),
      html("h1", {}, t("volcano.title")),
      html("div", { class: "row" }, tools),
    );
  }

  function atoll() {
    const { phase, filled } = shown;
    const shrines = SLOTS.map((slot) => {
      const full = filled.includes(slot);
      const shrine = {
        ...{ type: "button", class: "shrine", "data-full": full, onclick: () => placeTotem(slot) },
        "aria-label": t("volcano.shrine", { number: slot + 1, context: full && "full" }),
        "aria-disabled": String(!canPlace(shown, slot)),
      };
      return html("button", shrine, shrinePicture(), totemPicture(slot, "shrine-totem"));
    });
    const tiki = {
      ...{ class: "atoll-tiki", id: "tiki", type: "button", "data-single": true },
      ...{ "aria-label": t("volcano.tiki", { context: phase }), "aria-describedby": "advice" },
      ref: (/** @type {HTMLElement} */ own) =>
        pressOrHold(own, { press: pressTiki, hold: askToReset }),
    };
    const look = { state: LOOKS[phase] ?? "awake", heat: heatNow(), smoking: phase === "running" };
    const cone = html("button", tiki, mountain(look));
    return html("div", { class: "atoll", dir: "ltr" }, ground, cone, shrines, prompt);
  }

  function controls() {
    /** @param {string} id @param {"undo" | "history"} picture @param {() => void} onclick @param {boolean} can */
    function control(id, picture, onclick, can = true) {
      const about = { class: "button", id, type: "button", "aria-disabled": String(!can), onclick };
      return html("button", about, icon(picture), html("span", {}, t(`volcano.${id}`)));
    }
    const roller = { class: "toy-die", id: "die", "data-single": true, onclick: roll };
    const name = html("span", {}, t("volcano.roll.short"));
    const dice = html("button", { ...roller, "aria-label": t("volcano.roll") }, die(face), name);
    const asking = { class: "toy-controls asking" };
    if (isUnstarted()) return html("div", asking, paceQuestion(question, choosePace), dice);
    return html(
      "div",
      { class: "toy-controls" },
      html(
        "div",
        { class: "row" },
        control("undo", "undo", undoOnce, canUndo(shown)),
        control("redo", "undo", redoOnce, canRedo(toy, Date.now())),
      ),
      dice,
      control("reset", "history", askToReset),
    );
  }

  function draw() {
    const { phase, clock, filled } = shown;
    const hurry = phase === "running" && inLastMinute(clock);
    const left = { context: phase, count: SLOTS.length - filled.length };
    const headline = t(hurry ? "volcano.hurry" : "volcano.headline", left);
    const words = html(
      "div",
      { class: "toy-words" },
      html("h2", { id: "headline", "aria-live": "polite" }, headline),
      html("p", { id: "advice" }, t(`volcano.advice.${phase}`)),
      html("p", { id: "news", role: "status" }, news),
    );
    const sea = html("div", { class: "sea" }, atoll());
    set(document.body, { "data-phase": phase, "data-hurry": hurry });
    render(root, html("main", { class: "toy" }, bar(), plaque(shown), sea, words, controls()));
  }

  function follow() {
    toy = storedToy() ?? toy;
    update();
  }

  document.title = t("volcano.title");
  document.documentElement.classList.add("boardlike", "gadget");
  document.addEventListener("visibilitychange", update, { signal });
  addEventListener("inputchange", update, { signal });
  watchToy(follow, signal);
  update();
}
