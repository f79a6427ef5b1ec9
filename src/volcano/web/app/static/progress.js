/** Says how far Python has got, and what is wrong if it cannot start or cannot save. */

import { engine, startWorker, state } from "../../net/worker/engine.js";
import { loadStyle } from "../../ui/assets.js";
import { build, html, render } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";

/** @type {HTMLElement | undefined} */
let root;
let warned = false;

export const prepare = () => Promise.all([loadText("static"), loadStyle("app/static/static.css")]);

function respond() {
  if (state.stage === "ready") warned = true;
  else if (state.trouble === "download") startWorker();
  else location.reload();
  showProgress();
}

function panel() {
  const { stage, percent = 0, epoch, trouble: fault } = state;
  const trouble = stage === "ready" && !epoch && !warned ? "unsaved" : fault;
  const named = { "aria-label": t("static.progress") };
  const look = { class: "engine", "data-stage": stage, "data-trouble": trouble };
  // Python gives no sign of how far it has got with starting.
  const bar = { max: 100, hidden: !!trouble, value: stage === "loading" && percent };
  const answer = { class: "button sand", hidden: !trouble, onclick: respond };
  return html(
    "aside",
    { ...named, ...look, hidden: stage === "ready" && !trouble },
    html("progress", { ...named, ...bar }),
    html("p", {}, !trouble && t("static.stage", { context: stage, share: percent / 100 })),
    html(
      "p",
      { role: "alert", hidden: !trouble },
      trouble && t("static.trouble", { context: trouble }),
    ),
    html("button", answer, t("static.respond", { context: trouble })),
  );
}

/** From then on it follows Python, over whatever page is showing. */
export function showProgress() {
  root ??= document.body.appendChild(build(html("div", { "data-lasting": true })));
  engine.addEventListener("news", showProgress);
  render(root, panel());
}
