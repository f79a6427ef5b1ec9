/** Looking after one of the household: their name, their answers, and whether they are listed twice. */

import { call } from "../../net/api.js";
import { GAMES } from "../../state/games.js";
import * as merging from "../../state/merging.js";
import * as kept from "../../state/progress.js";
import { calledBy, face } from "../../ui/faces.js";
import { button } from "../../ui/fields.js";
import { html } from "../../ui/render.js";
import { askFirst, openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";
import { complain } from "../../ui/toast.js";
import * as forms from "./person.js";

/** A name as tables take it. @param {string} typed */
export async function tidied(typed) {
  const file = { format: kept.FORMAT, players: [kept.newPlayer(typed, [])] };
  return (await call("progress", JSON.stringify(file))).players[0].name;
}

/** @param {string} name @param {string} [id] Whose it would be. */
export const namesake = (name, id) =>
  kept.people().find((other) => other.id !== id && kept.sameName(calledBy(other), name));

/** @param {kept.Player} person */
export const portrait = (person) => [face(person), html("bdi", {}, calledBy(person))];

/** @param {{own: kept.Player, among: kept.Player[]}} doubt @param {() => void} answered */
export function askWhoIs({ own, among }, answered) {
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
export function openPerson(id, redraw) {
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
    const field = forms.nameField({ value: person.name ?? "", onchange: rename });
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
