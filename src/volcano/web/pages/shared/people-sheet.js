/** The household: choosing who plays, looking after its people, and taking their progress elsewhere. */

import { call } from "../../net/api.js";
import { followReading } from "../../state/answers.js";
import { GAMES } from "../../state/games.js";
import * as merging from "../../state/merging.js";
import * as kept from "../../state/progress.js";
import { saveFile } from "../../ui/assets.js";
import { calledBy, face } from "../../ui/faces.js";
import { button, textField } from "../../ui/fields.js";
import { filePicker } from "../../ui/file-picker.js";
import { icon, iconButton } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { askFirst, openSheet } from "../../ui/sheet.js";
import { loadText, t } from "../../ui/text.js";
import { complain, messageOf } from "../../ui/toast.js";
import * as forms from "./person.js";

export const prepare = () => Promise.all([forms.prepare(), loadText("journey")]);

const save = () =>
  saveFile(
    new Blob([JSON.stringify(kept.progress(), null, 1)], { type: "application/json" }),
    "volcano-progress.json",
  );

/** A name as tables take it. @param {string} typed @returns {Promise<string>} */
async function tidied(typed) {
  const file = { format: kept.FORMAT, players: [kept.newPlayer(typed, [])] };
  return (await call("progress", JSON.stringify(file))).players[0].name;
}

/** @param {string} name @param {string} [id] Whose it would be. */
const namesake = (name, id) =>
  kept.people().find((other) => other.id !== id && kept.sameName(calledBy(other), name));

/** @param {kept.Player} person */
const portrait = (person) => [face(person), html("bdi", {}, calledBy(person))];

/** @param {{own: kept.Player, among: kept.Player[]}} doubt @param {() => void} answered */
function askWhoIs({ own, among }, answered) {
  /** @param {kept.Player} other @returns {Parameters<typeof askFirst>[2]} */
  const same = (other) => [
    portrait(other),
    "",
    () => {
      merging.settleDoubt(own.id, other.id);
      answered();
    },
  ];
  const [title, nobody] = [t("people.same", { name: calledBy(own) }), t("people.same.nobody")];
  askFirst(title, t("people.same.note"), ...among.map(same), [nobody, "", answered]);
}

/** @param {kept.Player} going @param {kept.Player} staying @param {() => void} merged */
function confirmMerger(going, staying, merged) {
  const names = { name: calledBy(going), other: calledBy(staying) };
  function unite() {
    merging.unite(staying.id, going.id);
    merged();
  }
  askFirst(
    t("people.merge.ask", names),
    t("people.merge.note", names),
    [t("people.merge.yes"), "primary", unite],
    [t("people.same.nobody"), ""],
  );
}

/** @param {string} id @param {() => void} redraw */
function openPerson(id, redraw) {
  const find = () => kept.withId(kept.people(), id);
  function changed() {
    sheet.draw();
    redraw();
  }
  function gone() {
    sheet.close();
    redraw();
  }

  /** Taking another's name is the natural way to say that two are one.
   * @param {{target: HTMLInputElement}} event */
  async function rename({ target }) {
    const name = await tidied(target.value).catch((problem) => void complain(problem));
    const [person, other] = [find(), name && namesake(name, id)];
    if (person && other) confirmMerger(person, other, gone);
    else if (name) kept.editPlayer(id, { name });
    changed();
    target.value = target.defaultValue;
  }

  /** @param {kept.Player} person @param {kept.Player[]} others */
  function chooseDouble(person, others) {
    /** @param {kept.Player} other @returns {Parameters<typeof askFirst>[2]} */
    const same = (other) => [portrait(other), "", () => confirmMerger(person, other, gone)];
    const title = t("people.same", { name: calledBy(person) });
    askFirst(title, t("people.merge.which"), ...others.map(same));
  }

  const sheet = openSheet(t("people.one"), () => {
    const person = find();
    if (!person) return null;
    const others = kept.people().filter((other) => other.id !== person.id);
    const label = t("people.name");
    const field = textField({
      ...{ maxlength: forms.NAME_LENGTH, value: person.name ?? "", onchange: rename },
      ...{ "aria-label": label, placeholder: label },
    });
    function remove() {
      merging.removePlayer(id);
      gone();
    }
    return [
      forms.nameAndFace(person, field, (next) => {
        kept.editPlayer(id, { face: next });
        changed();
      }),
      forms.ownChoices(person, GAMES, changed),
      html(
        "div",
        { class: "menu" },
        others.length > 0 && button("link", t("people.merge"), () => chooseDouble(person, others)),
        button("close", t("setup.remove", { name: calledBy(person) }), remove),
      ),
    ];
  });
}

/** @param {() => void} redraw */
export function openPeople(redraw) {
  if (document.querySelector(".who-list")) return; // a second tap, while it was being fetched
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
    const [{ id }, name, count] = [person, calledBy(person), kept.starsOf(person)];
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
