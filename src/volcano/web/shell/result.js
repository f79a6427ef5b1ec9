/** The panel that ends a game. */

import { html, siteUrl } from "../base/dom.js";
import { icon, iconButton } from "../base/icons.js";
import { inTurn } from "../base/modules.js";
import { seatMark } from "../base/seats.js";
import { settle } from "../base/taps.js";
import { t } from "../base/text.js";

/**
 * @param {import("./room.js").Room} room
 * @param {{title: string, detail: string, art?: Node}} verdict
 * @param {number[]} winners
 */
export function resultPanel(room, { title, detail, art }, winners) {
  const { code, number } = room.table;
  /** @param {string} type */
  const asks = (type) => () => room.ask(type, { after: number });
  const again = html(
    "button",
    { class: "button primary wide", autofocus: true, onclick: asks("start") },
    icon("play"),
    t("table.rematch"),
  );
  const change = html(
    "button",
    { class: "button", onclick: asks("lobby") },
    icon("people"),
    t("table.change"),
  );
  const join = html(
    "button",
    {
      class: "button primary wide",
      onclick: async () => (await inTurn(() => import("./players.js"))).openPlayers(room),
    },
    icon("people"),
    t("table.join_next"),
  );
  const score = html("ul", { class: "score", "aria-label": t("table.score") });
  /** @param {import("../base/icons.js").IconName} name @param {string} key @param {string} path */
  const link = (name, key, path) =>
    html("a", { class: "button", href: siteUrl(path) }, icon(name), t(key));

  const parts = html(
    "div",
    { class: "parts" },
    html(
      "div",
      { class: "verdict" },
      art && html("div", { class: "art" }, art),
      html("h2", { id: "verdict" }, title),
      html("p", {}, detail),
    ),
    html(
      "div",
      { class: "stack" },
      score,
      !room.tv &&
        html(
          "div",
          { class: "ways-on" },
          again,
          join,
          link("history", "table.replay", `replay.html?table=${code}&game=${number}`),
          change,
          link("save", "table.save", `api/v1/tables/${code}/games/${number}/record`),
          link("home", "common.home", ""),
        ),
    ),
  );
  /** @type {HTMLDialogElement} */
  const panel = html(
    "dialog",
    {
      class: room.tv ? "result tv" : "result",
      "data-result": winners.length ? "won" : "lost",
      "aria-labelledby": "verdict",
      onclose: () => panel.remove(),
    },
    parts,
    iconButton("close", t("table.see_board"), () => panel.close()),
  );
  room.watch(panel, ({ seats, locked }) => {
    join.hidden = room.isPlayer || locked || room.isQueued;
    again.hidden = !room.isPlayer;
    change.hidden = !room.isHost;
    score.replaceChildren(
      ...seats.map(({ name, wins }, seat) =>
        html(
          "li",
          { class: winners.includes(seat) && "winner" },
          seatMark(seat),
          html("bdi", {}, name),
          html("b", {}, t("table.wins", { wins })),
        ),
      ),
    );
  });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.append(panel);
  panel.showModal();
  settle(panel); // a tap that was meant for the game must not land on "Play again"
}
