/** The board editor. */

import { call } from "../../../net/api.js";
import { homeUrl } from "../../../net/site.js";
import { button, prepare as prepareFields } from "../../../ui/fields.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { shortcutOf } from "../../../ui/input/keys.js";
import { openLanguages } from "../../../ui/language.js";
import { messageOf } from "../../../ui/problems.js";
import { build, html, set } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";
import { createBench } from "./bench.js";
import { createDie } from "./die.js";
import { openDraft } from "./draft.js";
import { createProblems } from "./problems.js";
import { createUses, openStart } from "./shelf.js";
import { createTrial } from "./trial.js";

/** @typedef {Record<"gap" | "spaces" | "faces" | "name" | "movers", number>} Limits */
/** As in volcano/island/editor_tools.py.
 * @typedef {{boards: import("../types.js").Board[], limits: Limits, levels: string[], paces: string[]}} Facts */

export const STYLES = [
  "ui/shell.css",
  "games/island/editor/editor.css",
  "games/island/editor/map.css",
  "games/island/editor/cards.css",
];

export const load = () =>
  Promise.all([
    prepareFields(),
    loadText("island", "island_about", "island_editor", "island_faults", "island_options", "home"),
  ]);

/** @param {HTMLElement} root @param {unknown} _ @param {AbortSignal} signal */
export function mount(root, _, signal) {
  /** @param {import("./draft.js").Draft} draft @param {Limits} limits */
  function nameField(draft, limits) {
    const about = { class: "field", dir: "auto", "aria-label": t("island_editor.name") };
    const input = build(html("input", { ...about, maxlength: limits.name, autocomplete: "off" }));
    const rename = () =>
      draft.change((board) => Object.assign(board, { name: input.value.trim() }));
    input.addEventListener("change", rename);
    addEventListener("pagehide", rename, { signal });
    draft.watch(() => {
      input.value = draft.board().name;
    });
    return input;
  }

  /** @param {import("./draft.js").Draft} draft */
  function undoButtons(draft) {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const { target, code, altKey, shiftKey, isComposing } = event;
      const bare = { ctrlKey: false, metaKey: false, repeat: false };
      const key = shortcutOf({ key: event.key, code, altKey, shiftKey, isComposing, ...bare });
      const typing = target instanceof HTMLInputElement && target.type === "text";
      if (typing || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
      event.preventDefault();
      draft.step(key === "y" || shiftKey ? 1 : -1);
    }

    addEventListener("keydown", onKey, { signal });
    return Object.entries({ undo: -1, redo: 1 }).map(([name, by]) => {
      const control = build(iconButton("undo", t(`island_editor.${name}`), () => draft.step(by)));
      control.classList.add(name);
      draft.watch(() => set(control, { "aria-disabled": !draft.can(by) && "true" }));
      return control;
    });
  }

  /** @param {Facts} facts */
  function setOut(facts) {
    const { boards, limits } = facts;
    const draft = openDraft({ ...boards[0], name: t("island_editor.new_name") }, signal);
    const bench = createBench(draft, limits);
    const problems = createProblems(draft, bench);
    const start = () => openStart(draft, bench, boards);
    bar.append(
      nameField(draft, limits),
      ...undoButtons(draft),
      build(button("plus", t("island_editor.new"), start)),
    );
    problems.card.append(createUses(draft, problems, signal));
    const keys = build(html("p", { class: "soft card", id: "ed-keys" }, t("island_editor.keys")));
    const cards = [
      problems.card,
      bench.photo.card,
      createDie(draft, limits),
      createTrial(draft, problems, facts),
      keys,
      button("globe", t("common.language"), openLanguages),
    ];
    page.replaceChildren(bar, bench.element, build(html("div", { class: "ed-cards" }, ...cards)));
    if (draft.isNew) start();
  }

  async function open() {
    /** @param {import("../../../ui/render.js").Child[]} content */
    const wait = (...content) =>
      page.replaceChildren(
        bar,
        build(html("div", { class: "card stack", role: "status" }, ...content)),
      );
    wait(t("island_editor.loading"));
    const facts = await call("tools/island/shipped", "").catch(async (problem) =>
      wait(await messageOf(problem), button("undo", t("island_editor.retry"), open)),
    );
    if (facts && !signal.aborted) setOut(facts);
  }

  const bar = build(html("header"));
  const page = build(html("main", { class: "ed" }));

  document.body.className = "dusk";
  const home = { class: "button round", href: homeUrl(), "aria-label": t("common.home") };
  bar.append(build(html("a", home, icon("home"))), build(html("h1", {}, t("island_editor.title"))));
  root.append(page);
  document.title = t("island_editor.title");
  open();
}
