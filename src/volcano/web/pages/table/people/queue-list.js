/** Who will join the next game. */

import { isHost } from "../../../state/table.js";
import { iconButton } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { nameFields } from "./name-form.js";

/** @param {import("../visit.js").Visit} visit */
export function queueList(visit) {
  const nameField = nameFields(visit);

  /** @param {import("../../../net/frames.js").Latecomer} latecomer */
  function row({ device, name }) {
    const { you, status } = visit.state.table;
    const isOwn = device === you;
    const spec = { id: device, name, label: t("setup.your_name") };
    const who =
      isOwn && status !== "lobby"
        ? nameField(spec, (name) => visit.ask("queue", { name }))
        : html("bdi", { class: "name" }, name);
    const label = t(isOwn ? "setup.unqueue.own" : "setup.unqueue", { name });
    const leave = iconButton("close", label, () => visit.ask("unqueue", { device }));
    const mayLeave = isOwn || isHost(visit.state);
    return html("li", { key: device }, who, mayLeave && leave);
  }

  return () => {
    const rows = visit.state.table.waiting.map(row);
    const parts = [html("h3", {}, t("setup.queue")), html("ol", {}, rows)];
    return rows.length > 0 && html("div", { class: "stack queue" }, parts);
  };
}
