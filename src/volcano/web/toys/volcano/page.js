/** The volcano alone: a stand-in for the board game's electronic timer. */

import { homeUrl } from "../../net/site.js";
import { stayAwake } from "../../ui/awake.js";
import { icon, iconButton } from "../../ui/icons.js";
import { GUARD_MS } from "../../ui/input/taps.js";
import { languageButton } from "../../ui/language.js";
import { whole } from "../../ui/modules.js";
import { animate } from "../../ui/motion.js";
import { build, html, render, set } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { playSound, soundPrompt } from "../../ui/sound/sound.js";
import { volumeSliders } from "../../ui/sound/sound-controls.js";
import { clockText, loadText, t } from "../../ui/text.js";
import { erupt } from "../../ui/volcano/blast.js";
import { die } from "../../ui/volcano/die.js";
import { createDrums } from "../../ui/volcano/drums.js";
import { totemPicture } from "../../ui/volcano/figures.js";
import { pressOrHold } from "../../ui/volcano/hold.js";
import { heat, mountain } from "../../ui/volcano/mountain.js";
import { imprison, pulse, rollDie, taunt } from "../../ui/volcano/scenes.js";
import { switchOnSound, totemSound } from "../../ui/volcano/sounds.js";
import { deadline, inLastMinute } from "./clock.js";
import { islePicture, shrinePicture } from "./isle.js";
import { drumsOnly, keepLogs, storedLog, storedUndone, watchLogs } from "./memory.js";
import { canPlace, canRedo, canUndo, DIE, place, press, read, reset, SLOTS, undo } from "./toy.js";

/** @typedef {import("./toy.js").Entry} Entry */
/** @typedef {import("./toy.js").Reading} Reading */

// What happened longer ago than this, while the screen slept, gets no scene.
const STALE_MS = 3000;
const LOOKS = /** @type {const} */ ({
  off: "asleep",
  waiting: "awake",
  running: "awake",
  paused: "awake",
  won: "caged",
  lost: "erupted",
});

export const STYLES = ["ui/volcano/mountain.css", "toys/volcano/page.css"];

export const load = () => loadText("volcano");

/** @param {string} id @param {string} label */
const control = (id, label) =>
  html("button", { class: "button", id, type: "button" }, html("span", {}, label));

const frame = () =>
  html(
    "main",
    { class: "toy", id: "toy" },
    html(
      "div",
      { class: "toy-bar" },
      html("a", {
        class: "button round",
        id: "home",
        href: homeUrl(),
        "aria-label": t("common.home"),
      }),
      html("h1", {}, t("volcano.title")),
      html("div", { class: "row", id: "tools" }),
    ),
    html(
      "div",
      { class: "plaque" },
      html("p", {
        class: "plaque-time",
        id: "time",
        role: "timer",
        "aria-label": t("volcano.time_left"),
      }),
      html("p", { class: "plaque-words", id: "drums-only" }, t("volcano.listen")),
      html("p", { class: "plaque-note", id: "pause-left" }),
    ),
    html(
      "div",
      { class: "sea" },
      html(
        "div",
        { class: "atoll", id: "isle", dir: "ltr" },
        html("button", {
          class: "atoll-tiki",
          id: "tiki",
          type: "button",
          "aria-describedby": "advice",
          "data-single": true,
        }),
      ),
    ),
    html(
      "div",
      { class: "toy-words" },
      html("h2", { id: "headline", "aria-live": "polite" }),
      html("p", { id: "advice" }),
      html("p", { id: "news", role: "status" }),
    ),
    html(
      "div",
      { class: "toy-controls" },
      html(
        "div",
        { class: "row" },
        control("undo", t("volcano.undo")),
        control("redo", t("volcano.redo")),
      ),
      html("button", {
        class: "toy-die",
        id: "die",
        type: "button",
        "aria-label": t("volcano.roll"),
        "data-single": true,
      }),
      control("reset", t("volcano.reset")),
    ),
  );

/** @param {HTMLElement} root @param {unknown} _ @param {AbortSignal} signal */
export function mount(root, _, signal) {
  document.title = t("volcano.title");
  document.documentElement.className = "boardlike gadget";
  render(root, frame());
  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
  let log = storedLog() ?? [];
  let undone = storedUndone();
  let shown = read(log, Date.now());
  /** @type {number | undefined} */
  let timer;

  const peak = () => /** @type {Element} */ (part("tiki").firstElementChild);
  const drums = createDrums(
    () => heat(shown.clock.remaining),
    () => pulse(peak()),
    signal,
  );
  const shrines = SLOTS.map((slot) =>
    build(
      html(
        "button",
        { type: "button", class: "shrine", onclick: () => placeTotem(slot) },
        shrinePicture(),
        totemPicture(slot, "shrine-totem"),
      ),
    ),
  );

  /** @param {Entry[]} next @param {Entry[][]} redoable */
  function change(next, redoable = []) {
    [log, undone] = [next, redoable];
    keepLogs(log, undone);
    render(part("news"), "");
    update();
  }

  /** A pause or a resume holds whether or not a totem is put back later. */
  function pressButton() {
    const now = Date.now();
    change(
      press(log, now),
      undone.map((earlier) => press(earlier, now)),
    );
  }

  function undoTotem() {
    const next = undo(log, Date.now());
    if (next !== log) change(next, [...undone, log]);
  }

  function redoTotem() {
    if (canRedo(undone, Date.now())) change(undone[undone.length - 1], undone.slice(0, -1));
  }

  /** A double tap takes back one totem, not two. @param {() => void} action */
  function once(action) {
    let last = Number.NEGATIVE_INFINITY;
    return () => {
      if (performance.now() - last >= GUARD_MS) action();
      last = performance.now();
    };
  }

  /** @param {Reading} before @param {Reading} now */
  function playScene(before, now) {
    if (before.phase === "off" && now.phase === "waiting") playSound(switchOnSound);
    if (now.filled.length > before.filled.length) {
      playSound(totemSound);
      const totem = /** @type {Element} */ (shrines[now.filled[now.filled.length - 1]].lastChild);
      animate(
        totem,
        { transform: ["translateY(-60%) scale(2)", "scale(.9)", "none"] },
        { duration: 450 },
      );
      animate(part("time"), { scale: [1.3, 1] }, { duration: 450 });
      if (now.phase === "won") imprison(peak());
    }
    const due = deadline(before.clock) ?? Number.POSITIVE_INFINITY;
    const justDue = due <= now.clock.at && now.clock.at - due < STALE_MS;
    if (before.phase !== "running" || !justDue) return;
    if (now.phase === "lost") erupt(peak());
    else if (inLastMinute(now.clock)) taunt(peak());
  }

  /** @param {Reading} reading */
  function draw(reading) {
    const { phase, clock, filled } = reading;
    const hurry = phase === "running" && inLastMinute(clock);
    set(document.body, { "data-phase": phase, "data-hurry": hurry });
    render(
      part("tiki"),
      mountain({ state: LOOKS[phase], heat: heat(clock.remaining), smoking: phase === "running" }),
    );
    render(part("time"), clockText(clock.remaining));
    render(
      part("pause-left"),
      clock.pauseLeft ? t("volcano.pause_left", { left: clock.pauseLeft }) : "",
    );
    render(
      part("headline"),
      t(hurry ? "volcano.hurry" : "volcano.headline", {
        context: phase,
        count: SLOTS.length - filled.length,
      }),
    );
    render(part("advice"), t(`volcano.advice.${phase}`));
    set(part("tiki"), { "aria-label": t("volcano.tiki", { context: phase }) });
    set(part("undo"), { "aria-disabled": String(!canUndo(reading)) });
    set(part("redo"), { "aria-disabled": String(!canRedo(undone, Date.now())) });
    for (const [slot, shrine] of shrines.entries()) {
      const full = filled.includes(slot);
      set(shrine, {
        "aria-label": t("volcano.shrine", { number: slot + 1, context: full && "full" }),
        "aria-disabled": String(!canPlace(reading, slot)),
        "data-full": full,
      });
    }
  }

  function update() {
    const before = shown;
    shown = read(log, Date.now());
    if (shown.phase !== before.phase) render(part("news"), "");
    draw(shown);
    playScene(before, shown);
    const { phase, clock } = shown;
    const ticking = phase === "running" || phase === "paused";
    drums.play(phase === "running");
    stayAwake(ticking);
    clearTimeout(timer);
    if (ticking) timer = setTimeout(update, (clock.pauseLeft ?? clock.remaining) % 1000 || 1000);
  }

  /** @param {number} slot */
  function placeTotem(slot) {
    const next = place(log, slot, Date.now());
    if (next !== log) change(next);
    else if (!shown.filled.includes(slot)) render(part("news"), t("volcano.not_running"));
  }

  function pressTiki() {
    update();
    if (shown.phase === "won" || shown.phase === "lost") askToReset();
    else pressButton();
  }

  /** A game under way is paused and asked about first, so that a stray finger destroys nothing. */
  function askToReset() {
    update();
    if (shown.phase === "off" || shown.phase === "waiting") return change(reset(Date.now()));
    if (shown.phase === "running") pressButton();
    const confirm = () => {
      sheet.close();
      change(reset(Date.now()));
    };
    const sheet = openSheet(
      t("volcano.reset.title"),
      html("p", {}, t("volcano.reset.detail")),
      html(
        "button",
        { type: "button", class: "button sand", onclick: () => sheet.close() },
        t("volcano.reset.no"),
      ),
      html(
        "button",
        { type: "button", class: "button primary", onclick: confirm },
        t("volcano.reset.yes"),
      ),
    );
  }

  async function roll() {
    const face = DIE[Math.floor(Math.random() * DIE.length)];
    render(part("news"), "");
    render(part("die"), die(face));
    await rollDie(/** @type {Element} */ (part("die").firstElementChild));
    render(part("news"), t("volcano.rolled", { face, context: face }));
  }

  function drumsOnlyButton() {
    let hidden = drumsOnly.read();
    const button = build(
      iconButton("eye", t("volcano.drums_only"), () => {
        hidden = !hidden;
        drumsOnly.write(hidden);
        show();
      }),
    );
    function show() {
      set(button, { "aria-pressed": String(hidden) });
      part("time").hidden = hidden;
      part("drums-only").hidden = !hidden;
    }
    show();
    return button;
  }

  async function save() {
    try {
      await (await whole(import("./onefile.js"))).saveAsOneFile("volcano.html", STYLES);
      render(part("news"), t("volcano.saved"));
    } catch {
      render(part("news"), t("volcano.not_saved"));
    }
  }

  const isSavedCopy = document.querySelector("script[data-section]") !== null;

  part("home").hidden = isSavedCopy;
  part("home").append(build(icon("home")));
  part("tools").append(
    drumsOnlyButton(),
    build(
      iconButton("sound", t("common.sound"), () =>
        openSheet(t("common.sound"), ...volumeSliders()),
      ),
    ),
    build(languageButton()),
  );
  if (!isSavedCopy) part("tools").append(build(iconButton("save", t("volcano.save"), save)));
  part("isle").prepend(islePicture());
  part("isle").append(...shrines);
  render(part("die"), die("5"));
  part("undo").prepend(build(icon("undo")));
  part("redo").prepend(build(icon("undo")));
  part("reset").prepend(build(icon("history")));

  pressOrHold(part("tiki"), { press: pressTiki, hold: askToReset });
  set(part("die"), { onclick: roll });
  set(part("undo"), { onclick: once(undoTotem) });
  set(part("redo"), { onclick: once(redoTotem) });
  set(part("reset"), { onclick: askToReset });
  document.addEventListener("visibilitychange", update, { signal });
  addEventListener("inputchange", update, { signal });
  // Another tab is the same volcano.
  function follow() {
    [log, undone] = [storedLog() ?? log, storedUndone()];
    update();
  }
  watchLogs(follow, signal);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
  });

  if (!storedLog()) render(part("news"), t("volcano.forgotten"));
  if (log.length) part("isle").append(build(soundPrompt()));
  update();
}
