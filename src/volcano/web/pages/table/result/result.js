/** The panel that ends a game. */

import { siteUrl } from "../../../net/site.js";
import { loadStyle } from "../../../ui/assets.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { settle } from "../../../ui/input/taps.js";
import { needs, whole } from "../../../ui/modules.js";
import { build, html } from "../../../ui/render.js";
import { seatMark } from "../../../ui/seats.js";
import { snug } from "../../../ui/snug.js";
import { speak } from "../../../ui/sound/speech.js";
import { t } from "../../../ui/text.js";
import { chatButton } from "../chat/chat-button.js";
import { challengeOutcome, drawStory } from "./story.js";

needs(loadStyle("pages/table/result/result.css"));

/**
 * Gives the way to show it, once it is whole: nothing may arrive late and move its buttons.
 * @param {import("../room.js").Room} room
 * @param {import("../../../ui/stage.js").Verdict} verdict
 * @param {{winners: number[], view: unknown}} last The game's last frame.
 * @param {import("./story.js").Told} told
 */
export async function resultPanel(
  room,
  { title, detail, art, note, easier },
  { winners, view },
  told,
) {
  const { code, number } = room.table;
  const { moments, awards } = await drawStory(room, told);
  const { parts: earned, onward } = await challengeOutcome(room, told, view);
  const ease = () => room.ask("start", { after: number, options: easier?.options });
  const gentler =
    easier &&
    build(html("button", { class: "button primary", onclick: ease }, icon("clock"), easier.label));
  const [first, second] = [gentler, onward].filter((way) => !!way);
  first?.classList.add("wide");
  second?.classList.remove("primary");
  /** @param {string} type */
  const asks = (type) => () => room.ask(type, { after: number });
  const again = build(
    html(
      "button",
      { class: first ? "button" : "button primary wide", onclick: asks("start") },
      icon("play"),
      t("table.rematch"),
    ),
  );
  const change = build(
    html("button", { class: "button", onclick: asks("lobby") }, icon("people"), t("table.change")),
  );
  const join = build(
    html(
      "button",
      {
        class: "button primary wide",
        onclick: async () => (await whole(import("../people/players.js"))).openPlayers(room),
      },
      icon("people"),
      t("table.join_next"),
    ),
  );
  const score = build(html("ul", { class: "score", "aria-label": t("table.score") }));
  /** @param {import("../../../ui/icons.js").IconName} name @param {string} key @param {string} path */
  const link = (name, key, path) =>
    build(html("a", { class: "button", href: siteUrl(path) }, icon(name), t(key)));

  const chat = chatButton(room, async () =>
    (await whole(import("../chat/chat.js"))).openChat(room),
  );
  const parts = build(
    html(
      "div",
      { class: "parts" },
      html(
        "div",
        { class: "verdict" },
        art && html("div", { class: "art" }, art),
        html("h2", { id: "verdict" }, title),
        html("p", {}, detail),
        note && html("p", { class: "soft" }, note),
        ...earned,
      ),
      html(
        "div",
        { class: "stack" },
        moments,
        score,
        !room.tv &&
          html(
            "div",
            { class: "ways-on" },
            first,
            again,
            second,
            join,
            link("history", "table.replay", `replay.html?table=${code}&game=${number}`),
            told.story &&
              link("hint", "table.review", `replay.html?table=${code}&game=${number}&coach`),
            change,
            link("save", "table.save", `api/v1/tables/${code}/games/${number}/record`),
            link("home", "common.home", ""),
          ),
      ),
    ),
  );
  /** @type {HTMLDialogElement} */
  const panel = build(
    html(
      "dialog",
      {
        class: room.tv ? "result tv" : "result",
        "data-result": winners.length ? "won" : "lost",
        "aria-labelledby": "verdict",
        onclose: () => panel.remove(),
      },
      parts,
      chat,
      iconButton("close", t("table.see_board"), () => panel.close()),
    ),
  );
  room.watch(panel, ({ players, locked }) => {
    chat.hidden = !room.hasVoice || !room.hasCompany;
    join.hidden = room.isPlayer || locked || room.isQueued;
    again.hidden = !room.isPlayer;
    if (gentler) gentler.hidden = again.hidden;
    change.hidden = !room.isHost;
    score.replaceChildren(
      ...players.map(({ name, wins }, seat) =>
        build(
          html(
            "li",
            { class: winners.includes(seat) && "winner" },
            html("span", { class: "named" }, seatMark(seat), build(snug(html("bdi", {}, name)))),
            html("b", {}, t("table.wins", { count: wins })),
            awards[seat],
          ),
        ),
      ),
    );
  });
  (room.tv ? /** @type {HTMLElement} */ (panel.lastElementChild) : (first ?? again)).autofocus =
    true;
  return () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.body.append(panel);
    panel.showModal();
    speak(`${title} ${detail}`);
    settle(panel); // a tap that was meant for the game must not land on "Play again"
  };
}
