/** Geyser's stage. */

import { build, html } from "../../ui/render.js";
import { loadText, sentence, t } from "../../ui/text.js";

await loadText("geyser");

const calls = (view) => t("geyser.calls", { ...view, context: !view.calls.length && "none" });

export function mount(root, table, signal) {
  const board = build(html("div", { class: "card stack" }));
  root.append(board);
  signal.addEventListener("abort", () => board.remove());
  return {
    show({ view, views, past, events, settings }) {
      for (const event of events) table.tell(event);
      const buttons = Object.entries(views).flatMap(([seat, { legal }]) =>
        legal.map((action) => {
          const onclick = () => table.act(Number(seat), action);
          const details = { class: "button", "data-action": action.do, onclick };
          return build(
            html("button", details, t("geyser.action", { ...action, context: action.do })),
          );
        }),
      );
      const lines = past.map((event) => build(html("p", {}, sentence("geyser", event))));
      const title = build(
        html("h2", {}, t("geyser.place", { ...view, context: settings.steam && "steam" })),
      );
      board.replaceChildren(title, ...lines, build(html("div", { class: "row" }, ...buttons)));
      table.status(calls(view));
    },
    settled: async () => {},
    asking: () => null,
    suggest() {},
    say() {},
  };
}

export const verdict = (view) => ({ title: t("geyser.over"), detail: calls(view) });
