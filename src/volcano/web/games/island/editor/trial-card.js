/** Who the bots' trial is for, and how often they have won. */

import { choice } from "../../../ui/fields.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";

/** @import {Shipped, Tally} from "../types.js" */

/** @param {string} key @param {import("../../../ui/text.js").Values} [values] */
const say = (key, values) => t(`island_editor.trial.${key}`, values);

/** @param {Tally | null} [tally] */
function cell(tally) {
  if (!tally) return html("td", {}, "–");
  const { rate, low, high } = tally.wins;
  const range = html("i", { style: `inset-inline: ${100 * low}% ${100 * (1 - high)}%` });
  return html(
    "td",
    {},
    html("b", {}, say("rate", { rate })),
    html("span", { class: "ed-range" }, range),
    html("small", {}, say("interval", { low, high })),
  );
}

/** @param {import("./trial.js").Trial} trial @param {Shipped} shipped
 * @param {import("./checks.js").IfSound} ifSound */
export function trialCard(trial, { levels, paces, limits }, ifSound) {
  const { asked, cells, played, all } = trial.state();

  /** @param {keyof typeof asked} name @param {(string | number)[]} values */
  const field = (name, values) =>
    choice(
      {
        ...{ title: say(name), values, change: (value) => trial.ask({ [name]: value }) },
        label: (value) => say(`${name}.value`, { value, context: value }),
      },
      asked[name],
    );

  /** @param {{target: Element}} event */
  const start = ({ target }) =>
    ifSound((board) => {
      trial.play(board).catch(complain);
      target.closest(".card")?.scrollIntoView({ block: "end" });
    });

  const movers = Array.from({ length: limits.movers }, (_, place) => place + 1);
  const fields = [
    field("players", movers),
    field("bots", ["rookie", "steady", "expert"]),
    field("seconds", [8, 12, 15, 20]),
  ];
  const columns = [say("level"), ...paces.map((pace) => t(`island_options.pace.value_${pace}`))];
  const rows = levels.map((level, row) => {
    const figures = paces.map((_, column) => cell(cells[row * paces.length + column]));
    return html("tr", {}, html("th", { scope: "row" }, t(`island.level.${level}`)), figures);
  });
  const head = columns.map((title) => html("th", { scope: "col" }, title));
  const go = say("go", { context: all ? "running" : played ? "more" : "new" });
  const news = all || played ? say("played", { context: !!all && "running", played, all }) : "";
  return html(
    "section",
    { class: "card stack" },
    html("h2", {}, t("island_editor.trial")),
    html("div", {}, fields),
    html("button", { class: "button sand", onclick: all ? trial.stop : start }, go),
    all > 0 && html("progress", { "aria-label": say("progress"), max: all, value: played }),
    html(
      "table",
      { class: "ed-trial" },
      html("caption", { class: "soft" }, say("caption")),
      html("thead", {}, html("tr", {}, head)),
      html("tbody", {}, rows),
    ),
    html("p", { class: "soft" }, news),
  );
}
