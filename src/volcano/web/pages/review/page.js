/** The replay page: a table's finished game or a saved record, with the coach beside it. */

import { call, Refused } from "../../net/api.js";
import { homeUrl, siteUrl } from "../../net/site.js";
import { icon, iconButton } from "../../ui/icons.js";
import { shortcutOf } from "../../ui/input/keys.js";
import { languageButton } from "../../ui/language.js";
import { whole } from "../../ui/modules.js";
import { keptPlace } from "../../ui/place.js";
import { messageOf } from "../../ui/problems.js";
import { build, html, render, set } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { snug } from "../../ui/snug.js";
import { volumeSliders } from "../../ui/sound/sound-controls.js";
import { asNamed, loadText, t, titleOf } from "../../ui/text.js";
import { restore, stateOf } from "./coach-state.js";
import { loadStage, namesAt, replayOf } from "./frames.js";
import { createPlayer } from "./player.js";
import { offerWayBack } from "./way-back.js";

/**
 * @typedef {object} Place
 * @property {{name: string, bytes: ArrayBuffer}} [file] A copy, since the file itself may move.
 * @property {number} entries
 * @property {boolean} coachOpen
 * @property {import("./coach-state.js").CoachState} coach
 */

const LEAP = 10;

export const STYLES = ["pages/review/replay.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  await loadText("replay");
  return params;
}

const welcome = () =>
  html(
    "main",
    { class: "welcome", id: "welcome" },
    html(
      "a",
      { href: homeUrl(), "aria-label": t("common.home") },
      html("img", { src: siteUrl("brand/logo.svg"), alt: "", width: 660, height: 270 }),
    ),
    html(
      "div",
      { class: "welcome-card stack" },
      html("h1", {}, t("replay.welcome")),
      html("p", {}, t("replay.invitation")),
      html("button", { class: "button primary", id: "choose", type: "button" }, t("replay.choose")),
      html("p", { class: "soft" }, t("replay.drop")),
      html("p", { id: "progress", role: "status" }),
      html("p", { class: "problem", id: "problem", role: "alert" }),
      html("input", { id: "file", type: "file", accept: ".json,application/json", hidden: true }),
    ),
  );

const frame = () =>
  html(
    "main",
    { class: "replay", id: "replay", hidden: true },
    html(
      "div",
      { class: "replay-bar" },
      html("a", {
        class: "button round",
        id: "home",
        href: homeUrl(),
        "aria-label": t("common.home"),
      }),
      html("a", { class: "button sand", id: "to-table", hidden: true }, t("replay.to_table")),
      html("h1", { id: "title" }),
      html("a", { class: "button round", id: "save", "aria-label": t("replay.save") }),
      html(
        "button",
        { class: "button", id: "coach-button", type: "button", "aria-controls": "coach" },
        html("span", {}, t("replay.coach")),
      ),
    ),
    html("div", { class: "replay-stage", id: "stage" }),
    html("aside", {
      class: "replay-coach reading",
      id: "coach",
      tabindex: 0,
      "aria-label": t("replay.coach"),
    }),
    html("p", { class: "replay-caption", id: "caption", "aria-live": "polite" }),
    html(
      "div",
      { class: "replay-transport", id: "transport", dir: "ltr" },
      html("div", { class: "row", id: "buttons" }),
      html("input", {
        class: "scrubber",
        id: "scrubber",
        type: "range",
        min: 0,
        value: 0,
        "aria-label": t("replay.scrub"),
      }),
      html("span", { class: "soft", id: "count", "aria-hidden": "true" }),
    ),
  );

/** @param {HTMLElement} root @param {URLSearchParams} query @param {AbortSignal} signal */
export function mount(root, query, signal) {
  document.title = t("replay.title");
  render(root, welcome(), frame());
  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
  const picker = /** @type {HTMLInputElement} */ (part("file"));
  const scrubber = /** @type {HTMLInputElement} */ (part("scrubber"));
  const saveLink = /** @type {HTMLAnchorElement} */ (part("save"));
  // Matches replay.css: with this much room the coach stands beside the board, not over it.
  const roomy = matchMedia("(min-width: 1000px) and (min-height: 560px)");

  /** @type {ReturnType<typeof createPlayer> | null} */
  let player = null;
  let latestOpening = 0;
  /** @type {Place["file"]} */
  let opened;
  let reached = 0;
  const { kept, keep } = keptPlace(signal);

  /** @type {HTMLButtonElement} */
  let back;
  /** @type {HTMLButtonElement} */
  let toggle;
  /** @type {HTMLButtonElement} */
  let next;

  function keepPlace() {
    if (!player) return;
    const coach = part("coach");
    keep({ file: opened, entries: reached, coachOpen: !coach.hidden, coach: stateOf(coach) });
  }

  /** @param {import("./player.js").Position} position */
  function showPosition({ entries, step, caption, playing }) {
    reached = entries;
    keepPlace();
    const last = Number(scrubber.max);
    scrubber.value = String(step);
    scrubber.style.setProperty("--played", String(step / (last || 1)));
    set(scrubber, { "aria-valuetext": t("replay.position", { step, last }) });
    set(part("stage"), { "data-entries": entries });
    render(part("count"), t("replay.count", { step, last }));
    render(part("caption"), caption);
    set(part("caption"), snug(html("p", { class: "replay-caption" }, caption)).attributes);
    set(back, { "aria-disabled": String(step === 0) });
    set(next, { "aria-disabled": String(step === last) });
    const name = playing ? "pause" : "play";
    if (toggle.title === t(`replay.${name}`)) return;
    set(toggle, { "aria-label": t(`replay.${name}`), title: t(`replay.${name}`) });
    toggle.replaceChildren(build(icon(name)));
  }

  /** @param {boolean} open */
  function showCoach(open) {
    part("coach").hidden = !open;
    part("stage").inert = open && !roomy.matches;
    set(part("coach-button"), { "aria-expanded": String(open) });
    keepPlace();
  }

  function uncoverStage() {
    if (roomy.matches || part("coach").hidden) return;
    if (part("coach").contains(document.activeElement)) next.focus();
    showCoach(false);
  }

  /** @param {number} entries @param {boolean} [play] */
  function goTo(entries, play) {
    uncoverStage();
    player?.goTo(entries);
    if (!play) return;
    player?.toggle();
    toggle.focus(); // so that Space pauses
  }

  /**
   * @param {() => Promise<string | Blob>} fetchRecord
   * @param {{href: string, download: string}} source Where it can be saved from, and as what.
   * @param {Place} [place] Where it had got to.
   */
  async function open(fetchRecord, source, place) {
    const opening = ++latestOpening;
    render(part("problem"), "");
    render(part("progress"), t("replay.opening"));
    try {
      const record = await fetchRecord();
      const replay = await replayOf(record);
      const [mount, coach] = await Promise.all([
        loadStage(replay.game),
        replay.review && whole(import(siteUrl(`games/${replay.game}/review/review.js`))),
        loadText(`${replay.game}_about`),
      ]);
      const file =
        record instanceof File
          ? { name: record.name, bytes: await record.arrayBuffer() }
          : undefined;
      if (opening !== latestOpening) return;
      player?.destroy();
      [player, opened] = [null, file];
      part("stage").replaceChildren();
      part("welcome").hidden = true;
      part("replay").hidden = false;
      document.documentElement.classList.add("boardlike");
      part("coach-button").hidden = !coach;
      const wanted = roomy.matches || query.has("coach");
      showCoach(!!coach && (place?.coachOpen ?? wanted));
      const made = createPlayer(part("stage"), mount, replay, showPosition);
      scrubber.max = String(made.lastStep);
      made.goTo(place?.entries ?? 0);
      /** @type {import("../../ui/stage.js").AsAt} */
      const asAt = (entry, say) => asNamed(namesAt(replay, entry), say);
      let chosen = {};
      const choose = (more = {}) => {
        chosen = { ...chosen, ...more };
        const draw = () => coach?.drawReview(replay.review, goTo, asAt, chosen, choose);
        render(part("coach"), asAt(Infinity, draw));
      };
      choose();
      if (place) restore(part("coach"), place.coach);
      player = made;
      keepPlace();
      document.title = t("replay.title_of", { title: titleOf(replay.game) });
      render(part("title"), document.title);
      URL.revokeObjectURL(saveLink.href);
      set(saveLink, source);
    } catch (problem) {
      if (opening === latestOpening)
        showProblem(problem instanceof Refused ? await messageOf(problem) : t("replay.failed"));
      if (!(problem instanceof Refused)) throw problem;
    } finally {
      if (opening === latestOpening) render(part("progress"), "");
    }
  }

  /** A record that is already open stays open. @param {string} message */
  function showProblem(message) {
    if (player) openSheet(t("replay.not_opened"), html("p", { class: "problem" }, message));
    else render(part("problem"), message);
  }

  /** @param {File | undefined} file @param {Place} [place] */
  function openFile(file, place) {
    if (file)
      open(async () => file, { href: URL.createObjectURL(file), download: file.name }, place);
    picker.value = "";
  }

  /** @type {Record<string, () => unknown>} */
  const KEYS = {
    ArrowRight: () => player?.forward(),
    ArrowLeft: () => player?.skip(-1),
    PageDown: () => player?.skip(LEAP),
    PageUp: () => player?.skip(-LEAP),
    Home: () => player?.goToStep(0),
    End: () => player?.goToStep(player.lastStep),
    " ": () => player?.toggle(),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    // The coach scrolls by the other keys, and its chart has a slider.
    const inCoach = ["ArrowLeft", "ArrowRight"].includes(event.key) ? "aside input" : "aside";
    const itsOwn = target.closest(`dialog, ${inCoach}${event.key === " " ? ", button" : ""}`);
    if (!player || !KEYS[event.key] || itsOwn || event.defaultPrevented) return;
    if (!shortcutOf(event)) return;
    event.preventDefault();
    uncoverStage();
    KEYS[event.key]();
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    event.preventDefault();
    set(part("welcome"), { "data-dropping": event.type === "dragover" });
    if (event.type === "drop") openFile(event.dataTransfer?.files[0]);
  }

  back = build(iconButton("back", t("replay.back"), () => player?.skip(-1)));
  toggle = build(iconButton("play", t("replay.play"), () => player?.toggle()));
  next = build(iconButton("next", t("replay.next"), () => player?.forward()));
  toggle.classList.add("primary");
  part("buttons").append(back, toggle, next);
  part("home").append(build(icon("home")));
  saveLink.append(build(icon("save")));
  part("coach-button").prepend(build(icon("hint")));
  saveLink.before(
    build(
      iconButton("sound", t("common.sound"), () =>
        openSheet(t("common.sound"), ...volumeSliders()),
      ),
    ),
    build(languageButton()),
  );
  part("welcome").append(build(languageButton()));

  set(part("coach-button"), { onclick: () => showCoach(!!part("coach").hidden) });
  set(part("choose"), { onclick: () => picker.click() });
  set(picker, { onchange: () => openFile(picker.files?.[0]) });
  set(scrubber, { oninput: () => player?.goToStep(scrubber.valueAsNumber) });
  set(part("transport"), { onclick: uncoverStage, oninput: uncoverStage });
  set(part("coach"), { onclick: keepPlace, oninput: keepPlace, onscroll: keepPlace });
  const refit = () => showCoach(roomy.matches && !part("coach-button").hidden);
  roomy.addEventListener("change", refit, { signal });
  addEventListener("keydown", onKey, { signal });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, onDrag, { signal });
  signal.addEventListener("abort", () => {
    latestOpening++;
    player?.destroy();
    player = null;
  });

  const [table, number] = [query.get("table"), query.get("game") ?? "1"];
  /** @type {Place | undefined} */
  const place = kept?.coach && kept;
  if (place?.file) openFile(new File([place.file.bytes], place.file.name), place);
  else if (table) {
    const path = `tables/${encodeURIComponent(table)}/games/${encodeURIComponent(number)}/record`;
    const source = { href: siteUrl(`api/v1/${path}`), download: `volcano-${table}-${number}.json` };
    part("welcome").classList.add("fetching");
    open(async () => JSON.stringify(await call(path)), source, place).then(() => {
      part("welcome").classList.remove("fetching");
      if (player) offerWayBack(table, part("to-table"), part("home"), signal);
    });
  }
}
