/** The board editor. */

import { call } from "../../../net/api.js";
import { button, prepare as prepareFields, textField } from "../../../ui/fields.js";
import { homeButton, iconButton } from "../../../ui/icons.js";
import { shortcutOf } from "../../../ui/input/keys.js";
import { openLanguages } from "../../../ui/language.js";
import { prepare as prepareNewTable } from "../../../ui/new-table.js";
import { html, render } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";
import { complain, messageOf } from "../../../ui/toast.js";
import { createBench } from "./bench.js";
import { createChecks } from "./checks.js";
import { dieCard } from "./die.js";
import { openDraft } from "./draft.js";
import { followKeys, followPointers } from "./input.js";
import { createMap } from "./map.js";
import { createTracing } from "./photo.js";
import { problemsCard } from "./problems.js";
import { openStart, uses } from "./shelf.js";
import { toolbar } from "./toolbar.js";
import { createTrial } from "./trial.js";
import { trialCard } from "./trial-card.js";

/** @import {Child} from "../../../ui/render.js" */

export const STYLES = ["ui/shell.css", "games/island/editor/editor.css"];

export const load = () =>
  Promise.all([
    prepareFields(),
    prepareNewTable(),
    loadText("island", "island_about", "island_editor", "island_faults", "island_options"),
  ]);

/** @param {Child} controls @param {Child[]} content */
function screen(controls, ...content) {
  const title = html("h1", {}, t("island_editor.title"));
  const header = html("header", {}, homeButton(), title, controls);
  return html("main", { class: "ed" }, header, content);
}

/** @param {import("./draft.js").Draft} draft @param {KeyboardEvent} event */
function undoByKeys(draft, event) {
  const { target, code, altKey, shiftKey, isComposing } = event;
  const bare = { ctrlKey: false, metaKey: false, repeat: false };
  const key = shortcutOf({ key: event.key, code, altKey, shiftKey, isComposing, ...bare });
  const typing = target instanceof HTMLInputElement && target.type === "text";
  if (typing || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  draft.step(key === "y" || shiftKey ? 1 : -1);
}

/** @param {HTMLElement} root @param {import("../types.js").Shipped} shipped @param {AbortSignal} signal */
function setOut(root, shipped, signal) {
  const { boards, limits } = shipped;
  const draft = openDraft({ ...boards[0], name: t("island_editor.new_name") }, signal);
  const map = createMap(t("island_editor.map"), () => tracing.paint(), signal);
  const bench = createBench(draft, limits, () => map.inSight().scale, draw);
  const checks = createChecks(draft, draw, signal);
  const trial = createTrial(draft, shipped, draw, signal);
  const tracing = createTracing(draft, map, () =>
    tracing.isBare() && bench.state().tool === "photo" ? bench.choose("move") : draw(),
  );
  const start = () => openStart(draft, bench, tracing, boards);
  /** The name, until the field is left. @type {string | null} */
  let typed = null;
  let wasKept = true;

  function rename() {
    const name = typed?.trim();
    typed = null;
    if (name !== undefined) draft.replace({ ...draft.board(), name });
  }

  /** @type {import("./checks.js").IfSound} */
  async function ifSound(deed) {
    await checks.follow();
    if (signal.aborted) return;
    if (checks.verdict() === "sound") return deed(draft.board());
    root.querySelector(".ed-problems")?.scrollIntoView({ block: "nearest" });
    complain(t("island_editor.not_yet"));
  }

  /** Takes the eye, and the keys, to a space. @param {string} tool @param {string[]} spaces */
  function show(tool, spaces) {
    map.element.scrollIntoView({ block: "nearest" });
    map.element.focus({ preventScroll: true });
    bench.pointAt(tool, spaces);
    if (bench.state().ringed) map.reveal(bench.state().cursor);
  }

  const controls = () => [
    textField({
      ...{ "aria-label": t("island_editor.name"), maxlength: limits.name },
      ...{ onchange: rename, onblur: rename },
      ".value": typed ?? draft.board().name,
      oninput(event) {
        typed = event.target.value;
      },
    }),
    Object.entries({ undo: -1, redo: 1 }).map(([name, by]) =>
      iconButton("undo", t(`island_editor.${name}`), () => draft.step(by), {
        class: `button round ${name}`,
        "aria-disabled": !draft.can(by) && "true",
      }),
    ),
    button("plus", t("island_editor.new"), start),
  ];

  function draw() {
    const lie = tracing.lie();
    const faulty = checks.problems()?.flatMap(({ spaces }) => spaces) ?? [];
    map.draw(bench.state().carried ?? draft.board(), bench.state(), faulty);
    const zoom = html(
      "div",
      { class: "ed-zoom" },
      iconButton("plus", t("island_editor.zoom_in"), () => map.zoom(1.5)),
      iconButton("minus", t("island_editor.zoom_out"), () => map.zoom(1 / 1.5)),
    );
    const workplace = html(
      "div",
      { class: "ed-bench" },
      html("div", { class: lie ? "ed-frame tracing" : "ed-frame" }, map.element, zoom),
      lie && tracing.sliders(lie),
      toolbar(bench, limits, !!lie),
    );
    const cards = html(
      "div",
      { class: "ed-cards" },
      problemsCard(checks, { mend: draft.change, show }, uses(draft, ifSound, signal)),
      lie && tracing.card(lie),
      dieCard(draft, limits),
      trialCard(trial, shipped, ifSound),
      html("p", { class: "soft card", id: "ed-keys" }, t("island_editor.keys")),
      button("globe", t("common.language"), openLanguages),
    );
    render(root, screen(controls(), workplace, cards));
  }

  followPointers(map, bench, tracing);
  followKeys(map, bench);
  addEventListener("keydown", (event) => undoByKeys(draft, event), { signal });
  addEventListener("pagehide", rename, { signal });
  signal.addEventListener("abort", rename);
  draft.watch(() => {
    if (signal.aborted) return;
    for (const part of [bench, checks, trial, tracing]) part.follow();
    // On a phone the card that says so is out of sight.
    if (wasKept && !draft.isKept()) complain(t("island_editor.unkept"));
    wasKept = draft.isKept();
    draw();
  });
  if (draft.isNew) start();
}

/** The static edition's Python takes a while to start, so the page does not wait for it unseen.
 * @param {HTMLElement} root @param {unknown} _ @param {AbortSignal} signal */
export function mount(root, _, signal) {
  /** @param {Child[]} content */
  const wait = (...content) =>
    render(
      root,
      screen(null, html("div", { key: "wait", class: "card stack", role: "status" }, content)),
    );

  async function open() {
    wait(t("island_editor.loading"));
    const shipped = await call("tools/island/shipped", "").catch(async (problem) =>
      wait(await messageOf(problem), button("undo", t("island_editor.retry"), open)),
    );
    if (shipped && !signal.aborted) setOut(root, shipped, signal);
  }

  document.title = t("island_editor.title");
  document.body.className = "dusk";
  open();
}
