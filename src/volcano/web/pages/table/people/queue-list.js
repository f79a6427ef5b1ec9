/** Who will join the next game. */

import { lastName } from "../../../state/settings.js";
import { iconButton } from "../../../ui/icons.js";
import { build, html, set } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { nameField } from "./name-form.js";

/** @typedef {import("../room.js").Room} Room */

/** @param {Room} room @param {{device: number, name: string}} latecomer */
function queueRow(room, { device, name }) {
  const own = device === room.table.you;
  const field = nameField(room);
  set(field, { value: name, "aria-label": t("setup.your_name") });
  field.addEventListener("change", async () => {
    if (await room.ask("queue", { name: field.value })) lastName.write(field.value);
    else field.value = name;
  });
  const editable = own && room.table.status !== "lobby";
  const who = build(
    html("div", { class: "who" }, editable ? field : html("bdi", { class: "name" }, name)),
  );
  const label = t(own ? "setup.unqueue.own" : "setup.unqueue", { name });
  const leave = build(iconButton("close", label, () => room.ask("unqueue", { device })));
  return build(html("li", {}, who, (own || room.isHost) && leave));
}

/** @param {Room} room */
export function queueList(room) {
  const list = build(html("ol", { class: "seats" }));
  const queue = build(html("div", { class: "stack queue" }));
  let shown = "";
  return room.watch(queue, ({ waiting }) => {
    queue.hidden = !waiting.length;
    const wanted = JSON.stringify([waiting, room.isHost]);
    if (wanted === shown) return;
    list.replaceChildren(...waiting.map((each) => queueRow(room, each)));
    queue.replaceChildren(
      ...(waiting.length ? [build(html("h3", {}, t("setup.queue"))), list] : []),
    );
    shown = wanted;
  });
}
