/** A table's page: it connects, then shows the lobby or the game. */

import { Link } from "../../net/connection.js";
import { edition, homeUrl } from "../../net/site.js";
import { listTable } from "../../state/tickets.js";
import { stayAwake } from "../../ui/awake.js";
import { readCode } from "../../ui/input/codes.js";
import { whole } from "../../ui/modules.js";
import { messageOf } from "../../ui/problems.js";
import { build, html } from "../../ui/render.js";
import { silence } from "../../ui/sound/sound.js";
import { loadText, nameSeats, stockNames, t, titleOf } from "../../ui/text.js";
import { complain, toast } from "../../ui/toast.js";
import { Room } from "./room.js";

/**
 * @typedef {object} Screen
 * @property {(frame: any) => void} receive Takes `game` and `note` frames.
 * @property {() => void} close
 */

export const STYLES = ["ui/shell.css", "pages/table/play/play.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  await loadText("table");
  return params;
}

/** @param {HTMLElement} root @param {URLSearchParams} params @param {AbortSignal} left */
export const mount = (root, params, left) =>
  new Promise((resolve) => connect(root, params, left, () => resolve(null)));

/** @param {HTMLElement} root @param {URLSearchParams} params @param {AbortSignal} left @param {() => void} onShown */
function connect(root, params, left, onShown) {
  const [typed, tv] = [params.get("table") ?? "", params.has("tv")];
  const code = readCode(typed.replace(/%[0-9A-F]{2}/gi, " "));

  /** @type {Link} */
  let link;
  /** @type {Room | null} */
  let room = null;
  /** @type {Screen | null} */
  let screen = null;
  const trouble = build(html("main", { class: "dead-end" }));
  let showing = "";
  let lastChat = -1;
  let newSocket = false;
  let refusal = "";
  /** @type {import("./room.js").Offer} */
  let offer;
  // Frames wait their turn while a screen's modules load.
  let queue = Promise.resolve();

  /** @param {import("./room.js").TableFrame} table */
  async function showTable(table) {
    const stock = await stockNames(table.stock);
    const first = !room;
    room ??= new Room(link, table, tv, offer);
    const before = room.table;
    room.read(table, stock);
    nameSeats(room.names);
    silence(table.speaker !== null && table.speaker !== table.you);
    if (!tv && room.isPlayer && (table.number > 0 || table.seats.length > 1)) listTable(code);
    if (!tv && table.challenge && table.finished > (first ? 0 : before.finished)) takeCredit();
    const wanted = table.status === "lobby" ? "lobby" : `${table.game} ${table.number}`;
    if (wanted !== showing) {
      const [module] = await Promise.all([
        whole(import(wanted === "lobby" ? "./lobby/lobby.js" : "./play/play.js")),
        loadText(`${table.game}_about`),
      ]).finally(() => {
        screen?.close();
        screen = null;
      });
      if (left.aborted) return;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      document.body.classList.toggle("dusk", wanted === "lobby");
      screen = await module.open(room);
      if (left.aborted) return screen?.close();
      showing = wanted;
    }
    document.title = `${titleOf(table.game)} · ${code}`;
    trouble.remove();
    onShown();
    room.changed();
    announce(room, before);
    for (const line of table.chat) {
      if (first || line.id <= lastChat || document.querySelector(".chat-log")) continue;
      screen?.receive({ type: "note", kind: "chat", ...line });
    }
    lastChat = table.chat.at(-1)?.id ?? -1;
  }

  /** At once, and not when the last scene has played. If it fails, the home page does it. */
  const takeCredit = () =>
    whole(import("../../state/summaries.js"))
      .then(({ summaryOf }) => summaryOf(code))
      .catch(() => {});

  /** @param {Room} room @param {import("./room.js").TableFrame} before */
  function announce(room, before) {
    const { table } = room;
    for (const { device, name } of table.waiting) {
      if (device !== table.you && !before.waiting.some((known) => known.device === device))
        toast(t("table.latecomer", { name }));
    }
    const dropped = before.waiting.filter(({ device }) => device !== table.you);
    if (room.isHost && table.locked && !before.locked && dropped.length)
      toast(t("table.queue_dropped", { names: dropped.map(({ name }) => name) }), { ms: 7000 });
    const context = room.isHost ? "you" : table.host_name === null && "nameless";
    if (table.host !== before.host && table.host >= 0)
      toast(t("table.new_host", { context, name: table.host_name }), { ms: 7000 });
    const missedStart = before.status === "lobby" && table.status === "playing" && !room.isPlayer;
    if (missedStart && !tv && !room.isQueued && !table.news)
      whole(import("./people/players.js")).then(({ openPlayers }) => openPlayers(room, true));
  }

  /** Takes the page's place while there is no table to show. @param {string} message */
  function showTrouble(message) {
    if (left.aborted) return;
    if (trouble.isConnected && trouble.querySelector("h1")?.textContent === message) return;
    const home = build(html("a", { class: "button primary", href: homeUrl() }, t("common.home")));
    const card = build(
      html("div", { class: "card stack", role: "alert" }, html("h1", {}, message), home),
    );
    whole(import("../../ui/language.js")).then(({ languageButton }) =>
      card.append(build(html("div", {}, languageButton()))),
    );
    trouble.replaceChildren(card);
    document.body.className = "dusk";
    root.append(trouble);
    onShown();
  }

  stayAwake(true);
  left.addEventListener("abort", () => {
    screen?.close();
    room = screen = null;
    silence(false);
  });

  /** @type {ConstructorParameters<typeof Link>[2]} */
  const handlers = {
    frame(frame) {
      frame.received = performance.now();
      if (frame.type === "welcome") {
        [newSocket, offer] = [true, frame.offer];
        edition.takeUp(frame.build);
      } else {
        if (frame.type === "game") [frame.resumed, newSocket] = [newSocket && !!frame.jump, false];
        const show = () => (frame.type === "table" ? showTable(frame) : screen?.receive(frame));
        queue = queue.then(() => (left.aborted ? undefined : show())).catch(failed);
      }
    },
    online(online) {
      if (room) {
        if (online && room.online) return;
        room.online = online;
        room.changed();
      } else if (!online) {
        showTrouble(refusal || t(link.blocked ? "table.blocked" : "table.unreachable"));
      }
    },
    async refused(problem, final) {
      if (room && !final) return void complain(problem);
      screen?.close();
      room = screen = null;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      refusal = await messageOf(problem);
      showTrouble(refusal);
      if (problem.code !== "no_table") return;
      whole(import("../../ui/join-form.js")).then(({ joinForm }) =>
        trouble.append(build(joinForm(tv))),
      );
    },
  };

  /** @param {unknown} problem */
  function failed(problem) {
    if (!screen && room) dispatchEvent(new Event("pagefailed"));
    reportError(problem);
  }

  link = new Link(code, tv, handlers, left);
}
