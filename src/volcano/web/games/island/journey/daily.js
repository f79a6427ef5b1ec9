/** The daily island's result, in lines that spoil nothing. */
import { homeUrl } from "../../../net/site.js";
import { button } from "../../../ui/fields.js";
import { html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";

/** @param {string} day @param {import("../types.js").View} view @param {{tries: number, streak: number}} counts */
export function shareButton(day, view, { tries, streak }) {
  const marks = [0, 1, 2, 3].map((totem) =>
    totem < view.placed ? "🗿" : totem > view.placed ? "▫️" : "🌋",
  );
  const turns = view.turns + Number(view.result === "won");
  /** @param {string} line @param {import("../../../ui/text.js").Values} values */
  const say = (line, values) => t(`island_journey.share.${line}`, values);
  const untimed = view.time_scale === null;
  const pace = t("island_options.pace.value", { context: view.pace });
  const lines = [
    say("title", { day }),
    say("result", { context: view.result, count: turns, marks: marks.join("") }),
    (untimed || view.pace !== "printed") && say("pace", { pace, context: untimed && "untimed" }),
    tries > 1 && say("tries", { tries }),
    streak > 1 && say("streak", { count: streak }),
  ];
  const text = [...lines.filter(Boolean), homeUrl()].join("\n");

  // Plain http has neither sharing nor a clipboard, so the lines are always there to be copied.
  function onclick() {
    let news = "";
    async function copy() {
      getSelection()?.selectAllChildren(/** @type {Node} */ (sheet.element.querySelector("pre")));
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      news = t("island_journey.share.copied", { context: copied && "copied" });
      sheet.draw();
    }
    const send = () => navigator.share({ text }).catch(() => {});
    const sheet = openSheet(
      t("island_journey.share"),
      html("pre", { class: "isle-share", tabindex: 0 }, text),
      "share" in navigator &&
        html("button", { class: "button primary", onclick: send }, t("island_journey.share.send")),
      html("button", { class: "button sand", onclick: copy }, t("island_journey.share.copy")),
      () => html("p", { role: "status" }, news),
    );
  }
  return button("link", t("island_journey.share"), onclick, { class: "button primary" });
}
