/** Talking with the team: answers to a bot's plan, and requests. See volcano/island/requests.py. */

import { loadStyle } from "../../../ui/assets.js";
import { iconButton } from "../../../ui/icons.js";
import { needs } from "../../../ui/modules.js";
import { build, html } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt } from "../art/cards.js";
import { moverArt } from "../art/pieces.js";
import { obstacleArt } from "../art/tiles.js";
import { holdersOf } from "./names.js";

needs(loadText("island_talk"), loadStyle("games/island/stage/talk.css"));

/**
 * @typedef {object} Team
 * @property {import("./shapes.js").Frame} frame
 * @property {import("../../../ui/stage.js").Table["request"]} request
 * @property {(seat: number, goal: string) => unknown} aim Plants a mover's flag.
 */

/** @param {string} wish @param {number | null} to @param {import("./shapes.js").View} view */
export function readRequest(wish, to, view) {
  const [kind, number, card] = wish.split(" ");
  const { space = null, obstacle = null } = view.sites[Number(number)] ?? {};
  const context = kind === "place" ? typeof to === "number" && "named" : obstacle;
  const words = t(`island_talk.says.${kind}`, { context, card, to });
  return { words, space: kind === "avoid" ? null : space };
}

/** @param {number} bot @param {{key: string, values: any}} plan @param {Team} team */
export function repliesTo(bot, { key, values }, { frame, request, aim }) {
  if (!request || !frame.mine.length) return null;
  const kind = key.split(".").at(-1) ?? "";
  const site = frame.view.sites.findIndex(({ space }) => space === values.goal);
  const called = frame.mine.filter((seat) => values.seats?.includes(seat));
  const replies = build(html("span", { class: "isle-replies" }));

  /** @param {"yes" | "close"} look @param {string} name @param {string} wish @param {number[]} [going] */
  const offer = (look, name, wish, going = []) =>
    replies.append(
      build(
        iconButton(look, t(`island_talk.reply.${name}`), () => {
          replies.parentElement?.setAttribute("hidden", "");
          for (const seat of going) aim(seat, values.goal);
          request(wish, bot);
        }),
      ),
    );

  if (kind === "holding") offer("close", "place", "place");
  else if (site < 0 || kind === "heed") return null;
  else if (called.length) {
    offer("yes", "coming", `meet ${site}`, called);
    offer("close", "alone", "alone");
  } else {
    if (kind !== "explore") offer("yes", "agree", `go ${site}`);
    offer("close", "avoid", `avoid ${site}`);
  }
  return replies;
}

/** @param {Team} team @param {() => void} done */
export function requestButtons({ frame: { view, mine }, request, aim }, done) {
  /** @param {string} wish @param {number | null} to @param {Element[]} art */
  function button(wish, to, ...art) {
    const { words, space } = readRequest(wish, to, view);
    const onclick = () => {
      if (space) aim(mine.includes(view.active) ? view.active : mine[0], space);
      request?.(wish, to ?? undefined);
      done();
    };
    return build(html("button", { class: "button", onclick }, html("span", {}, ...art), words));
  }

  const isMate = (/** @type {number} */ seat) => !mine.includes(seat);
  const buttons = view.sites.flatMap(({ obstacle, mystery, needs }, site) => {
    if (!obstacle || mystery) return [];
    const lacking = needs.filter((card) => holdersOf(view, card).every(isMate));
    const fetches = lacking.flatMap((tool) => {
      const card = holdersOf(view, tool).length ? tool : "backpack";
      const holder = holdersOf(view, card).find(isMate);
      return holder === undefined ? [] : [{ card, holder }];
    });
    return [
      button(`meet ${site}`, null, obstacleArt(obstacle)),
      ...[...new Map(fetches.map(({ card, holder }) => [card, holder]))].map(([card, holder]) =>
        button(`bring ${site} ${card}`, holder, cardArt(card), moverArt(holder)),
      ),
    ];
  });
  for (const [seat, totems] of view.carrying.entries()) {
    if (totems && isMate(seat))
      buttons.unshift(button("place", seat, totemPicture(0), moverArt(seat)));
  }
  const none = !buttons.length && build(html("p", { class: "soft" }, t("island_talk.nothing")));
  return build(html("div", { class: "isle-requests" }, ...buttons, none));
}
