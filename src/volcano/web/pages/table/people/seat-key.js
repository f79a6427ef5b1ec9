/** The key that moves a player's seats to another device, with no host to ask. */
import { EDITION } from "../../../net/site.js";
import { oneLineForm, button as sketchButton } from "../../../ui/fields.js";
import { build, html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";

const button = (/** @type {Parameters<typeof sketchButton>} */ ...spec) =>
  build(sketchButton(...spec));

/** @param {import("../room.js").Room} room */
async function showSeatKey(room) {
  const answer = await room.link.send({ type: "key" }).catch((problem) => void complain(problem));
  if (!answer) return;
  openSheet(
    t("setup.key"),
    html("p", { class: "seat-key" }, answer.key.replace(/.{4}(?=.)/g, "$& ")),
    html("p", {}, t("setup.key.use", { code: room.table.code })),
    html("p", { class: "soft" }, t("setup.key.keep")),
  );
}

/** @param {import("../room.js").Room} room */
export function enterSeatKey(room) {
  const spec = { label: t("setup.key.label"), action: t("setup.key.claim"), most: 40 };
  const form = build(
    oneLineForm(spec, async (key) => {
      const moved = await room.ask("claim", { key });
      if (moved) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      return moved;
    }),
  );
  const input = form.querySelector("input");
  input?.setAttribute("autocapitalize", "characters");
  openSheet(t("table.enter_key"), form, html("p", { class: "soft" }, t("setup.key.where")));
  input?.focus();
}

/** @param {import("../room.js").Room} room */
export function keyButtons(room) {
  const show = button("phone", t("setup.key"), () => showSeatKey(room));
  const enter = button("phone", t("table.enter_key"), () => enterSeatKey(room));
  const row = build(html("div", { class: "row" }, show, enter));
  return room.watch(row, ({ seats, you }) => {
    show.hidden = !seats.some(({ device }) => device !== null && device === you);
    enter.hidden = !show.hidden || seats.every(({ bot }) => bot);
    row.hidden = room.tv || EDITION === "static" || (show.hidden && enter.hidden);
  });
}
