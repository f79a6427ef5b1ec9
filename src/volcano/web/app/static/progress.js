/** Says how far Python has got, and what is wrong if it cannot start or cannot save. */

import { engine, startWorker, state } from "../../net/worker/engine.js";
import { loadStyle } from "../../ui/assets.js";
import { needs, onceLoaded } from "../../ui/modules.js";
import { build, html, render, set } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";

needs(loadText("static"), loadStyle("app/static/static.css"));

const bar = build(html("progress", { max: 100 }));
const [words, warning] = [build(html("p")), build(html("p", { role: "alert" }))];
const answer = build(html("button", { class: "button sand", onclick: respond }));
const panel = build(html("aside", { class: "engine", "data-lasting": true }));
let warned = false;

function respond() {
  if (state.stage === "ready") warned = true;
  else if (state.trouble === "download") startWorker();
  else location.reload();
  show();
}

function show() {
  const { stage, percent = 0, epoch, trouble: fault } = state;
  const trouble = stage === "ready" && !epoch && !warned ? "unsaved" : fault;
  set(panel, {
    hidden: stage === "ready" && !trouble,
    "data-stage": stage,
    "data-trouble": trouble,
  });
  // Python gives no sign of how far it has got with starting.
  set(bar, { hidden: !!trouble, value: stage === "loading" && percent });
  render(words, trouble ? "" : t("static.stage", { context: stage, share: percent / 100 }));
  render(warning, trouble ? t("static.trouble", { context: trouble }) : "");
  render(answer, t("static.respond", { context: trouble }));
  answer.hidden = warning.hidden = !trouble;
}

onceLoaded(() => {
  for (const part of [panel, bar]) set(part, { "aria-label": t("static.progress") });
  panel.append(bar, words, warning, answer);
  document.body.append(panel);
  engine.addEventListener("news", show);
  show();
});
