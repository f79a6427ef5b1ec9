/** The household: choosing who plays, and taking their progress elsewhere. */

import { call } from "../../net/api.js";
import { followReading } from "../../state/answers.js";
import { starsOf } from "../../state/days.js";
import * as merging from "../../state/merging.js";
import * as kept from "../../state/progress.js";
import { calledBy } from "../../ui/faces.js";
import { button } from "../../ui/fields.js";
import { filePicker, saveFile } from "../../ui/files.js";
import { icon, iconButton, iconLink } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { askFirst, openSheet } from "../../ui/sheet.js";
import { loadText, t } from "../../ui/text.js";
import { complain, messageOf } from "../../ui/toast.js";
import * as forms from "./person.js";
import { askWhoIs, namesake, openPerson, portrait, tidied } from "./person-sheet.js";
import { playerUrl, trendIcon } from "./player-link.js";

export const prepare = () => Promise.all([forms.prepare(), loadText("journey")]);

const save = () =>
  saveFile(
    new Blob([JSON.stringify(kept.progress())], { type: "application/json" }),
    "volcano-progress.json",
  );

/** @param {() => void} redraw */
export function openPeople(redraw) {
  let news = "";

  function draw() {
    followReading();
    sheet.draw();
    redraw();
  }

  /** @param {string} id */
  function choose(id) {
    kept.choosePlayer(id);
    draw();
    sheet.close();
  }

  /** @param {string} typed @param {string} chosenFace */
  async function add(typed, chosenFace) {
    const name = typed ? await tidied(typed).catch((problem) => void complain(problem)) : null;
    if (name === undefined) return false;
    if (name && namesake(name)) {
      complain(t("people.name_taken", { name }));
      return false;
    }
    kept.addPlayer(name, chosenFace);
    draw();
    return true;
  }

  /** @param {kept.Player} person */
  function row(person) {
    const [{ id }, name, count] = [person, calledBy(person), starsOf(person)];
    const current = id === kept.currentPlayer().id;
    const chooser = {
      class: current ? "button sand" : "button",
      "aria-pressed": `${current}`,
      "aria-label": t("people.play_as", { name, count }),
      onclick: () => choose(id),
    };
    const stars = count > 0 && html("span", {}, `${count}`, icon("star"));
    return html(
      "li",
      { key: id },
      html("button", chooser, portrait(person), stars),
      iconLink(trendIcon(), t("people.trend", { name }), { href: playerUrl(person) }),
      iconButton("edit", t("people.edit", { name }), () => openPerson(id, draw)),
    );
  }

  /** @param {kept.Player} person */
  function removedRow(person) {
    const [{ id }, name] = [person, calledBy(person)];
    function undo() {
      news = merging.bringBack(id) ? "" : t("people.full", { most: kept.MOST_PLAYERS });
      draw();
    }
    function forget() {
      merging.forgetForGood(id);
      draw();
    }
    const title = t("people.forget", { name });
    const confirm = () => askFirst(title, t("people.forget.note"), [title, "primary", forget]);
    return html(
      "li",
      { key: `removed ${id}`, class: "removed" },
      button("undo", t("setup.undo"), undo, { "aria-label": t("setup.undo_removal", { name }) }),
      html("p", {}, t("setup.removed", { name })),
      iconButton("close", title, confirm),
    );
  }

  /** @param {File} file */
  async function takeIn(file) {
    try {
      const loaded = await call("progress", file);
      const merged = merging.merge(loaded);
      news = merged
        ? t("people.loaded", { count: loaded.players.length })
        : t("people.crowded", { most: kept.MOST_PLAYERS, files: kept.MOST_FILES });
      if (merged?.doubt) askWhoIs(merged.doubt, draw);
    } catch (problem) {
      news = t("people.not_loaded", { why: await messageOf(problem) });
    }
    draw();
  }

  const files = html(
    "div",
    { class: "menu" },
    button("save", t("people.save"), save),
    filePicker([icon("plus"), t("people.load")], takeIn),
  );
  const sheet = openSheet(t("people.players"), () => {
    const everyone = kept.people();
    const note = kept.keptProgress.isStored() ? "people.kept_here" : "journey.unsaved";
    const rows = [everyone.map(row), merging.removedPlayers().map(removedRow)];
    return [
      html("ul", { class: "who-list" }, rows),
      everyone.length < kept.MOST_PLAYERS &&
        button("person", t("people.new"), () => forms.openNewPerson(add)),
      html("p", { class: "who-news", role: "status" }, news),
      html("p", { class: "soft" }, t(note)),
      files,
    ];
  });
  kept.keptProgress.watch(draw, sheet.signal);
}
