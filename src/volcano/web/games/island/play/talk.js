/** Talking with the team: answers to a bot's plan, and requests. See volcano/island/requests.py. */

import { iconButton } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt } from "../art/cards.js";
import { moverArt } from "../art/pieces.js";
import { obstacleArt } from "../art/tiles.js";
import { holdersOf } from "../stage/state.js";

/** @import {Child} from "../../../ui/render.js" */
/** @import {Island} from "../stage/state.js" */
/** @typedef {(seat: number, goal: string) => unknown} Aim Plants a mover's flag. */

/** @param {string} wish @param {number | null} to @param {import("../types.js").View} view */
export function readRequest(wish, to, view) {
  const [kind, number, card] = wish.split(" ");
  const { space = null, obstacle = null } = view.sites[Number(number)] ?? {};
  const context = kind === "place" ? typeof to === "number" && "named" : obstacle;
  const words = t(`island_talk.says.${kind}`, { context, card, to });
  return { words, space: kind === "avoid" ? null : space, topic: { kind, obstacle, card } };
}

/** @param {number} bot @param {import("../../../net/frames.js").Phrase} plan
 * @param {Island} island @param {Aim} aim */
export function repliesTo(bot, { key, values }, island, aim) {
  const { frame, table } = island;
  if (!table.request || !frame.mine.length) return null;
  const { goal = "", seats = [] } = /** @type {{goal?: string, seats?: number[]}} */ (values);
  const kind = key.split(".").at(-1);
  const site = frame.view.sites.findIndex(({ space }) => space === goal);
  const called = frame.mine.filter((seat) => seats.includes(seat));

  /** @param {"yes" | "close"} look @param {string} name @param {string} wish @param {number[]} [going] */
  const reply = (look, name, wish, going = []) =>
    iconButton(look, t(`island_talk.reply.${name}`), () => {
      island.bubbles.delete(bot);
      island.paint();
      for (const seat of going) aim(seat, goal);
      table.request?.(wish, bot);
    });
  /** @param {Child[]} buttons */
  const replies = (...buttons) => html("span", { class: "isle-replies" }, buttons);

  if (kind === "holding") return replies(reply("close", "place", "place"));
  if (site < 0 || kind === "heed") return null;
  if (called.length)
    return replies(
      reply("yes", "coming", `meet ${site}`, called),
      reply("close", "alone", "alone"),
    );
  const agree = kind !== "explore" && reply("yes", "agree", `go ${site}`);
  return replies(agree, reply("close", "avoid", `avoid ${site}`));
}

/** @param {Island} island @param {Aim} aim @param {() => void} done */
export function requestButtons({ frame: { view, mine }, table }, aim, done) {
  /** @param {string} wish @param {number | null} to @param {Child[]} art */
  function button(wish, to, ...art) {
    const { words, space } = readRequest(wish, to, view);
    const onclick = () => {
      if (space) aim(mine.includes(view.active) ? view.active : mine[0], space);
      table.request?.(wish, to ?? undefined);
      done();
    };
    return html("button", { class: "button", onclick }, html("span", {}, art), words);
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
  const none = !buttons.length && html("p", { class: "soft" }, t("island_talk.nothing"));
  return html("div", { class: "isle-requests" }, buttons, none);
}
