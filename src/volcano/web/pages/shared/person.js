/** The forms for one of the household: who they are, and how they play. */

import { setFor } from "../../state/answers.js";
import { GAMES } from "../../state/games.js";
import { FACES, freeFace, people } from "../../state/progress.js";
import { loadStyle } from "../../ui/assets.js";
import { face, faceName } from "../../ui/faces.js";
import {
  choice,
  labelledField,
  prepare as prepareFields,
  submitting,
  toggle,
} from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { html, picture } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { loadText, t, titleOf } from "../../ui/text.js";
import { aboutGame, prepare as prepareAbout } from "./about.js";

/** @import {Player} from "../../state/progress.js" */

// As in volcano/core/printable.py.
const NAME_LENGTH = 20;

export const prepare = () =>
  Promise.all([
    prepareFields(),
    prepareAbout(),
    loadStyle("pages/shared/person.css"),
    loadText("people", ...GAMES.map((game) => `${game}_options`)),
  ]);

/** @param {import("../../ui/render.js").Attributes} [more] */
export const nameField = (more) => labelledField(t("people.name"), NAME_LENGTH, more);

/** Those that others of the household have are left out.
 * @param {string} chosen @param {Player | undefined} owner @param {(face: string) => unknown} change */
function faceChoice(chosen, owner, change) {
  const taken = people().flatMap((other) => (other.id === owner?.id ? [] : other.face));
  /** @param {string} each */
  const option = (each) =>
    html(
      "label",
      { key: each },
      html("input", {
        type: "radio",
        name: "face",
        "aria-label": faceName(each),
        ".checked": each === chosen,
        onchange: () => change(each),
      }),
      face({ face: each }),
    );
  const own = { class: "face-choice", role: "radiogroup", "aria-label": t("people.face") };
  return html("div", own, FACES.filter((each) => !taken.includes(each)).map(option));
}

/** Their face, which opens the choice of faces, beside the field for their name.
 * @param {Player} person @param {import("../../ui/render.js").Child} field @param {(face: string) => unknown} change */
export const nameAndFace = (person, field, change) =>
  html("div", { class: "name-and-face" }, faceButton(person.face, person, change), field);

/** @param {string} chosen @param {Player | undefined} owner @param {(face: string) => unknown} change */
export function faceButton(chosen, owner, change) {
  function onclick() {
    const sheet = openSheet(
      t("people.face"),
      faceChoice(chosen, owner, (next) => {
        sheet.close();
        change(next);
      }),
    );
  }
  const label = t("people.change_face", { face: faceName(chosen) });
  const own = { type: "button", class: "button face-button", "aria-label": label, onclick };
  return html("button", own, face({ face: chosen }));
}

/** @param {Player} person @param {string} game @param {() => void} changed */
function gameQuestions(person, game, changed) {
  const { personal = {}, headStart } = aboutGame(game);
  const pictured = Object.entries(personal).map(([name, { pictures, forChild }]) => {
    /** @type {import("../../ui/fields.js").Spec<string>} */
    const spec = {
      title: t(`people.${name}`),
      note: titleOf(game),
      look: "pictured",
      values: Object.keys(pictures),
      label: (context) => t(`${game}_options.${name}.value`, { context }),
      art: (value) => picture("0 0 64 40", pictures[value]),
      change(value) {
        // A child's answer has them read to, and leaving it ends that.
        const [was, is] = [person[name] === forChild, value === forChild];
        setFor(person, { [name]: value, ...(was !== is && { read_aloud: is }) });
        changed();
      },
    };
    return choice(spec, person[name]);
  });
  if (!headStart) return pictured;
  const { option, values } = headStart;
  /** @type {import("../../ui/fields.js").Spec<number>} */
  const spec = {
    title: t("people.head_start"),
    note: t("people.head_start.note", { game: titleOf(game) }),
    values,
    label: (value) => t("people.head_start.value", { value, context: !value && "none" }),
    change(value) {
      setFor(person, { [option]: value });
      changed();
    },
  };
  return [pictured, choice(spec, person[option] ?? 0)];
}

/** @param {Player} person @param {string[]} games @param {() => void} changed */
export function ownChoices(person, games, changed) {
  /** @param {boolean} on */
  function change(on) {
    setFor(person, { read_aloud: on });
    changed();
  }
  const reading = { title: t("common.read_aloud"), note: t("common.read_aloud.note"), change };
  const questions = games.map((game) => gameQuestions(person, game, changed));
  return html("div", {}, questions, toggle(reading, person.read_aloud));
}

/** Asks for a name and a face. A face is enough.
 * @param {(name: string, face: string) => Promise<boolean>} add Says whether it is done. */
export function openNewPerson(add) {
  let chosen = freeFace(people());
  const onsubmit = submitting(
    async ({ value }) => (await add(value.trim(), chosen)) && sheet.close(),
  );
  /** @param {string} next */
  function choose(next) {
    chosen = next;
    sheet.draw();
  }
  const sheet = openSheet(t("people.new"), () =>
    html(
      "form",
      { class: "stack", onsubmit },
      html("div", { class: "name-and-face" }, face({ face: chosen }), nameField()),
      faceChoice(chosen, undefined, choose),
      html("button", { class: "button primary" }, icon("yes"), t("people.add")),
    ),
  );
}
