/** A table's page: it connects, then shows the lobby or the game. */

import { edition, homeUrl, siteUrl } from "../../net/site.js";
import { liveTable } from "../../state/live-table.js";
import { announcements, isHost, isPlayer, screenOf, seatNames } from "../../state/table.js";
import { prepared } from "../../ui/assets.js";
import { onWaking, stayAwake } from "../../ui/awake.js";
import { closeSheets } from "../../ui/page.js";
import { html, render } from "../../ui/render.js";
import { silence } from "../../ui/sound/sound.js";
import { loadText, nameSeats, t, titleOf } from "../../ui/text.js";
import { complain, messageOf, placeToasts, toast } from "../../ui/toast.js";
import { offlineText, Visit } from "./visit.js";

/** @import {ChatLine, Note} from "../../net/frames.js" */
/** @import {Happening, State, TableState} from "../../state/table.js" */
/** @typedef {Note | ({kind: "chat"} & ChatLine)} Remark */
/** @typedef {(remark: Remark) => boolean} Hear Says whether the screen has shown it. */
/**
 * @typedef {object} Screen
 * @property {(root: HTMLElement, visit: Visit, signal: AbortSignal) => Hear | void} mount
 * @property {import("../../ui/stage.js").GameModule["prepareFor"]} [prepareFor]
 * @property {import("../../ui/stage.js").GameModule["optionsChanged"]} [optionsChanged]
 */

export const STYLES = ["ui/shell.css", "pages/table/play/play.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  await loadText("table");
  const typed = params.get("table") ?? "";
  const tv = params.has("tv");
  if (/^[A-Z0-9]{5}$/.test(typed)) return { code: typed, tv };
  const { readCode } = await prepared(import("../../ui/input/codes.js"));
  return { code: readCode(typed.replace(/%[0-9A-F]{2}/gi, " ")), tv };
}

const books = async () => ({
  ...(await prepared(import("../../state/summaries.js"))),
  ...(await prepared(import("../../state/credit.js"))),
});

/** @param {TableState["table"]} table @param {AbortSignal} signal @returns {Promise<Screen>} */
async function loadScreen({ status, game, seats }, signal) {
  const about = loadText(`${game}_about`);
  if (status === "lobby")
    return (await Promise.all([prepared(import("./lobby/lobby.js"), signal), about]))[0];
  // Faces tell people apart, so a game alone does without them.
  const inCompany = seats.filter(({ bot }) => !bot).length > 1;
  const [play, module, faces] = await Promise.all([
    prepared(import("./play/play.js"), signal),
    prepared(import(siteUrl(`games/${game}/game.js`)), signal),
    inCompany ? prepared(import("../../ui/faces.js"), signal) : undefined,
    about,
  ]);
  return {
    mount: (...parts) => play.mount(...parts, module, faces?.ownFace),
    prepareFor: module.prepareFor,
    optionsChanged: module.optionsChanged,
  };
}

/** Takes the table's place while there is none to show.
 * @param {HTMLElement} root @param {State} state @param {() => boolean} stands */
async function showTrouble(root, state, stands) {
  const { refusal, delay, tv } = state;
  const words = refusal ? await messageOf(refusal) : offlineText(state, "table.unreachable");
  const title = html("h1", { "data-step": !refusal && delay?.step }, words);
  const look = !refusal && delay?.step === "seeking" ? "button" : "button primary";
  const home = html("a", { class: look, href: homeUrl() }, t("common.home"));
  /** @param {import("../../ui/render.js").Child[]} more */
  function draw(...[language, form]) {
    const card = html("div", { class: "card stack", role: "alert" }, title, home, language);
    if (stands()) render(root, html("main", { key: "trouble", class: "dead-end" }, card, form));
  }
  if (!root.firstChild) draw();
  Promise.all([
    prepared(import("../../ui/language.js")).then((part) => html("div", {}, part.languageButton())),
    refusal?.code === "no_table" &&
      edition.hasServer &&
      prepared(import("../../ui/code-form.js")).then((part) => part.codeForm(tv)),
  ]).then(
    (more) => draw(...more),
    () => draw(),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Awaited<ReturnType<typeof load>>} address
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Resolves once there is something to see.
 */
export function mount(root, { code, tv }, signal) {
  /** @type {Visit | null} */
  let visit = null;
  /** @type {(Screen & {name: string, life: AbortController, hear: Hear | void}) | null} */
  let screen = null;
  // Happenings wait their turn while words or a screen's modules load.
  let queue = Promise.resolve();
  let shown = () => {};

  const live = liveTable(
    { code, tv, books },
    (state, happening) => {
      if (happening.type === "welcome") edition.followBuild(happening.build);
      queue = queue.then(() => (signal.aborted ? undefined : show(state, happening))).catch(failed);
    },
    signal,
  );

  /** @param {State} state @param {Happening} happening */
  async function show(state, happening) {
    if (happening.type === "note") return pass(happening);
    if (state.table) {
      if (happening.type === "refused") complain(happening.problem);
      else await showTable(state);
    } else if (state.refusal || !state.online) {
      if (screen) endScreen();
      visit = null;
      document.body.className = "dusk";
      await showTrouble(root, state, () => !screen);
    } else return;
    shown();
  }

  /** @param {TableState} state */
  async function showTable(state) {
    const [name, before] = [screenOf(state.table), visit?.state];
    const next = name !== screen?.name && (await loadScreen(state.table, signal).catch(lostScreen));
    if (state.game && !before?.game) await screen?.prepareFor?.(state.game.frame.view);
    visit ??= new Visit(live, state, () => queue, signal);
    await visit.read(state);
    if (signal.aborted) return;
    const { game, speaker, you } = state.table;
    nameSeats(seatNames(visit.state));
    silence(speaker !== null && speaker !== you);
    document.title = edition.hasServer ? `${titleOf(game)} · ${code}` : titleOf(game);
    if (next) {
      endScreen();
      document.body.classList.toggle("dusk", name === "lobby");
      const life = new AbortController();
      screen = { ...next, name, life, hear: next.mount(root, visit, life.signal) };
      placeToasts();
    } else visit.redraw();
    if (!before || before.table === visit.state.table) return;
    if (before.table.status !== "lobby" && isPlayer(state))
      screen?.optionsChanged?.(before.table.options, state.table.options);
    announce(visit, before);
  }

  /** @param {Visit} visit @param {TableState} before */
  function announce(visit, before) {
    const { state } = visit;
    const { latecomers, turnedAway, newHost, missedStart, lines } = announcements(before, state);
    for (const name of latecomers) toast(t("table.latecomer", { name }));
    if (turnedAway.length) toast(t("table.queue_dropped", { names: turnedAway }), { ms: 7000 });
    const name = state.table.host_name;
    const context = isHost(state) ? "you" : name === null && "nameless";
    if (newHost) toast(t("table.new_host", { context, name }), { ms: 7000 });
    if (missedStart)
      prepared(import("./people/players.js"), signal).then(({ openPlayers }) =>
        openPlayers(visit, true),
      );
    if (!document.querySelector(".chat-log"))
      for (const line of lines) pass({ kind: "chat", ...line });
  }

  /** @param {Remark} remark */
  function pass(remark) {
    if (!visit || screen?.hear?.(remark)) return;
    if (remark.kind === "chat")
      toast(t("table.chat.line", { ...remark, name: remark.name ?? t("table.spectator") }), {
        ms: 6000,
      });
    if (remark.kind !== "react") return;
    const note = { ...remark, name: remark.name && visit.called(remark.name) };
    prepared(import("./chat/chat.js"), signal).then(({ toastReaction }) => toastReaction(note));
  }

  function endScreen() {
    screen?.life.abort();
    screen = null;
    closeSheets();
    render(root);
  }

  /** @param {unknown} problem @returns {never} */
  function lostScreen(problem) {
    if (!signal.aborted) endScreen(); // the dialogs may be another page's
    throw problem;
  }

  /** @param {unknown} problem */
  function failed(problem) {
    if (signal.aborted) return;
    if (!screen) dispatchEvent(new Event("pagefailed"));
    reportError(problem);
  }

  stayAwake(true);
  onWaking(live.probe, signal);
  signal.addEventListener("abort", () => {
    screen?.life.abort();
    silence(false);
  });
  return new Promise((resolve) => (shown = resolve));
}
