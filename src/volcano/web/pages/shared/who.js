/** Choosing among this device's players, and taking their progress elsewhere. */

import { call } from "../../net/api.js";
import { followReading } from "../../state/answers.js";
import * as household from "../../state/household.js";
import { merge, removePlayer, settleDoubt } from "../../state/merging.js";
import * as kept from "../../state/progress.js";
import { saveFile } from "../../ui/assets.js";
import { calledBy } from "../../ui/faces.js";
import { button, oneLineForm, prepare as prepareFields, textField } from "../../ui/fields.js";
import { filePicker } from "../../ui/file-picker.js";
import { icon, iconButton } from "../../ui/icons.js";
import { messageOf } from "../../ui/problems.js";
import { html } from "../../ui/render.js";
import { seatMark } from "../../ui/seats.js";
import { askFirst, openSheet } from "../../ui/sheet.js";
import { loadText, t } from "../../ui/text.js";

// As in volcano/core/printable.py.
const NAME_LENGTH = 20;

export const prepare = () => Promise.all([loadText("journey"), prepareFields()]);

const fileOf = (/** @type {kept.Progress} */ progress) => JSON.stringify(progress, null, 1);

const save = () =>
  saveFile(
    new Blob([fileOf(kept.progress())], { type: "application/json" }),
    "volcano-progress.json",
  );

/** A name as tables take it, if nobody else here has it. @param {string} typed @param {string} [id] */
async function freeName(typed, id) {
  const file = fileOf({ format: kept.FORMAT, players: [kept.newPlayer(typed, [])] });
  /** @type {string} */
  const name = (await call("progress", file)).players[0].name;
  const others = kept.progress().players.filter((other) => other.id !== id);
  if (others.some((other) => kept.sameName(calledBy(other), name)))
    throw new Error(t("journey.name_taken", { name }));
  return name;
}

/** @param {{own: kept.Player, among: kept.Player[]}} doubt @param {() => void} answered */
function askWhoIs({ own, among }, answered) {
  /** @param {kept.Player} other @returns {[string, "sand", () => void]} */
  const same = (other) => [
    calledBy(other),
    "sand",
    () => {
      settleDoubt(own.id, other.id);
      answered();
    },
  ];
  const [title, nobody] = [t("journey.same", { name: calledBy(own) }), t("journey.same.nobody")];
  askFirst(title, t("journey.same.note"), ...among.map(same), [nobody, "", answered]);
}

/** @param {kept.Player} player @param {() => void} removed */
function confirmRemoval(player, removed) {
  const values = { name: calledBy(player), count: kept.starsOf(player) };
  function remove() {
    removePlayer(player.id);
    removed();
  }
  const title = t("journey.remove", values);
  askFirst(title, t("journey.remove.note", values), [title, "primary", remove]);
}

/** @param {() => void} redraw */
export function openPeople(redraw) {
  let news = "";

  function draw() {
    followReading();
    sheet.draw();
    redraw();
  }

  /** @param {string} typed @param {(name: string) => void} use @param {string} [id] */
  async function naming(typed, use, id) {
    const fault = await freeName(typed, id)
      .then(use)
      .then(() => "", messageOf);
    news = fault || news;
    draw();
    return !fault;
  }

  /** @param {string} id */
  function choose(id) {
    household.choosePlayer(id);
    draw();
    sheet.close();
  }

  /** @param {kept.Player} player @param {number} place */
  function row(player, place) {
    const [{ id }, name, count] = [player, calledBy(player), kept.starsOf(player)];
    const current = id === household.currentPlayer().id;
    const chooser = {
      class: current ? "button sand" : "button",
      "aria-pressed": `${current}`,
      "aria-label": t("journey.play_as", { name, count }),
      onclick: () => choose(id),
    };
    /** @param {{target: HTMLInputElement}} event */
    async function onchange({ target }) {
      await naming(target.value, (name) => household.editPlayer(id, { name }), id);
      target.value = target.defaultValue;
    }
    const label = t("setup.name_of", { number: place + 1 });
    return html(
      "li",
      { key: id },
      html("button", chooser, seatMark(place % 6), html("span", {}, `${count}`), icon("star")),
      textField({ maxlength: NAME_LENGTH, value: name, "aria-label": label, onchange }),
      iconButton("close", t("journey.remove", { name }), () => confirmRemoval(player, draw)),
    );
  }

  /** @param {File} file */
  async function takeIn(file) {
    try {
      const loaded = await call("progress", file);
      const merged = merge(loaded);
      news = merged
        ? t("journey.loaded", { count: loaded.players.length })
        : t("journey.crowded", { most: kept.MOST_PLAYERS, files: kept.MOST_FILES });
      if (merged?.doubt) askWhoIs(merged.doubt, draw);
    } catch (problem) {
      news = t("journey.not_loaded", { why: await messageOf(problem) });
    }
    draw();
  }

  const adding = oneLineForm(
    { label: t("journey.new_player"), action: t("journey.add"), most: NAME_LENGTH },
    (typed) => naming(typed, (name) => choose(household.addPlayer(name)?.id ?? "")),
  );
  const files = html(
    "div",
    { class: "menu" },
    button("save", t("journey.save"), save),
    filePicker([icon("plus"), t("journey.load")], takeIn),
  );
  const sheet = openSheet(t("journey.players"), () => {
    const { players } = kept.progress();
    const note = kept.keptProgress.isStored() ? "journey.kept_here" : "journey.unsaved";
    return [
      html("ul", { class: "who-list" }, players.map(row)),
      players.length < kept.MOST_PLAYERS && adding,
      html("p", { class: "who-news", role: "status" }, news),
      html("p", { class: "soft" }, t(note)),
      files,
    ];
  });
}

/** @param {() => void} changed */
export function playerButton(changed) {
  const name = calledBy(household.currentPlayer());
  const own = { class: "button who-button", "aria-label": t("journey.change_player", { name }) };
  const onclick = () => openPeople(changed);
  return html("button", { ...own, onclick }, icon("people"), html("bdi", {}, name));
}
