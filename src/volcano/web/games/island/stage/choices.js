/** The controls under the thumb: the die, and the answers to each question that is not a move. */
import { build, html, set } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { createDie } from "../../../ui/volcano/die.js";
import { cardBackArt } from "../art/marks.js";
import { moverArt } from "../art/pieces.js";
import { obstacleArt } from "../art/tiles.js";
import { siteOn } from "./names.js";
import { offer, redraw, tint } from "./parts.js";
import { createPayment } from "./payment.js";

/** @typedef {import("./shapes.js").Action} Action */
/** @typedef {import("./shapes.js").Question} Question */
/** @typedef {import("../../../ui/render.js").Child} Child */

/** @param {(action: Action) => void} answer */
export function createChoices(answer) {
  const die = createDie();
  const roll = build(
    html(
      "button",
      { type: "button", class: "isle-roll", onclick: () => answer({ do: "roll" }) },
      die.element,
      html("span", { class: "isle-roll-label" }, t("island.roll")),
    ),
  );
  const tray = build(html("div", { class: "isle-tray" }));
  /** @type {ReturnType<typeof createPayment> | null} */
  let payment = null;

  /** @param {() => Action} action @param {string} look @param {Child[]} content */
  function control(action, look, ...content) {
    const { do: name, carrier } = action();
    const attributes = { type: "button", class: `button ${look}`, "data-carrier": carrier };
    return build(
      html(
        "button",
        { ...attributes, "data-choice": name, onclick: () => answer(action()) },
        ...content,
      ),
    );
  }

  /** @param {string} key */
  const label = (key) => build(snug(html("span", {}, t(key))));
  /** @param {string} key */
  const pass = (key) => control(() => ({ do: "pass" }), "", label(key));

  /** @param {Child[]} controls */
  const answers = (...controls) => build(html("div", { class: "isle-answers" }, ...controls));

  /** @type {Record<string, (question: Question) => Child[]>} */
  const trays = {
    move: () => [
      answers(control(() => ({ do: "draw" }), "sand", cardBackArt(), t("island.draw_instead"))),
    ],
    card: ({ view }) => [
      answers(
        view.legal.some((action) => action.do === "draw") &&
          control(() => ({ do: "draw" }), "primary", cardBackArt(), label("island.draw")),
        pass("island.pass"),
      ),
    ],
    clear({ view, seat }) {
      const { obstacle = null, needs = [] } = siteOn(view, view.movers[seat]) ?? {};
      payment = createPayment(
        view.legal.filter((action) => action.do === "clear"),
        needs,
      );
      const tile = build(html("span", { class: "isle-tile" }, obstacleArt(obstacle)));
      const ask = build(
        html("p", { class: "isle-ask" }, tile, t("island.ask.clear", { context: obstacle })),
      );
      return [
        build(html("div", { class: "isle-question" }, ask, payment.element)),
        answers(pass("island.not_now"), control(payment.action, "primary", t("island.clear"))),
      ];
    },
    carry: ({ view }) => [
      build(html("p", { class: "isle-ask" }, t("island.ask.carry"))),
      answers(
        ...view.legal.map((action) => {
          const name = t("island.seat", { seat: action.carrier });
          const label = build(snug(html("span", { class: "isle-name" }, name)));
          return control(() => action, "sand", moverArt(action.carrier), label);
        }),
      ),
    ],
  };

  /** @param {import("./shapes.js").View} view @param {Question | null} question */
  function update(view, question) {
    const phase = question?.view.phase ?? "";
    offer(tint(roll, view.active), phase === "roll" && !!question?.usable && "roll");
    roll.classList.toggle("ready", phase === "roll");
    const onlyMoves = question?.view.legal.every((action) => action.do === "move");
    set(tray, { "data-phase": phase, hidden: !(phase in trays) || onlyMoves });
    tray.parentElement?.classList.toggle("offering", phase === "move" && !onlyMoves);
    redraw(
      tray,
      [view.turns, question?.view.legal],
      () => (question && !onlyMoves && trays[phase]?.(question)) || [],
    );
    for (const button of tray.querySelectorAll("[data-choice]")) {
      offer(button, (question?.usable && button.getAttribute("data-choice")) || false);
    }
  }

  /** The control that makes an action; a payment is selected too. @param {Action} action */
  function controlFor(action) {
    if (action.do === "roll") return roll;
    if (action.do === "clear") payment?.choose(action);
    const carrier = action.do === "carry" ? `[data-carrier="${action.carrier}"]` : "";
    return tray.querySelector(`[data-choice="${action.do}"]${carrier}`);
  }

  return { roll, tray, die, update, controlFor };
}
